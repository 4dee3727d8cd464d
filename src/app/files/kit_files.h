// The editor's kits as files: those in assets/assemblies/, and then the user's own.
#pragma once

#include "app/files/library.h"
#include "ui/editor/kits.h"

// Empty until the editor has them loaded. They borrow the library.
Kits kit_files(const Library *library);
