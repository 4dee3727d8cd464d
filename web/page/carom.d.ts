// What web/meson.build links. The functions are those of src/platform/browser.c.
export interface Game {
  _carom_frame(): void;
  _carom_download_scene(): void;
  _carom_resize(width: number, height: number): void;
  _carom_open(name: number): void;
  _carom_type(text: number): void;
  _carom_compose(text: number): void;
  _carom_list_texts(): void;
  allocateUTF8(text: string): number;
  HEAPU8: Uint8Array;
}

// The object that is given becomes the game.
export default function createGame(settings: object): Promise<Game>;
