<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.carom</id>
  <name>Carom</name>
  <summary>Play with 2D physics, rewind it, and see the maths</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Carom is five games and a playground about lasers, orbits, slopes, artillery and racing. Any
      scene can be edited, rewound and plotted, and an x-ray draws the working over it.
    </p>
    <p>Every run is exact, so it can be saved as a replay, or simulated with no display.</p>
  </description>
  <launchable type="desktop-id">carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <mediatype>application/x-carom-scene+json</mediatype>
    <mediatype>application/x-carom-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
