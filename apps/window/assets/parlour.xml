<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-game+json">
    <comment>Parlour saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <!-- Below the weight of plain JSON, so only a file that also has the magic is taken for a game. -->
    <glob pattern="*.json" weight="49"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="&quot;format&quot;">
        <match type="string" offset="16:128" value="&quot;rules_version&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
