<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A scene shares .json with other programs' files, so its kind tells it apart. The low
       weight leaves those files their own type. -->
  <mime-type type="application/x-carom-scene+json">
    <comment>Carom scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="carom"/>
    <glob pattern="*.json" weight="10"/>
    <glob pattern="*.carom.json"/>
    <magic priority="60">
      <match type="string" offset="0:512" value="&quot;scene&quot;">
        <match type="string" offset="0:512" value="&quot;laser&quot;"/>
        <match type="string" offset="0:512" value="&quot;orbit&quot;"/>
        <match type="string" offset="0:512" value="&quot;slopes&quot;"/>
        <match type="string" offset="0:512" value="&quot;artillery&quot;"/>
        <match type="string" offset="0:512" value="&quot;track&quot;"/>
        <match type="string" offset="0:512" value="&quot;playground&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-carom-replay">
    <comment>Carom replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="carom"/>
    <glob pattern="*.replay"/>
    <magic priority="70">
      <match type="string" offset="0" value="carom-replay "/>
    </magic>
  </mime-type>
</mime-info>
