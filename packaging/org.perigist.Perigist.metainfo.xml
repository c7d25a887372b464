<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.perigist.Perigist</id>
  <name>Perigist</name>
  <summary>See what your documents were about in any period</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Point Perigist at folders of documents and mail, and pick a period. It shows classes and intents as bar graphs,
      keywords, and a digest whose every sentence opens its source.
    </p>
    <p>It learns your own classes from folders of examples, keeps your reviews of summaries, and works offline.</p>
  </description>
  <launchable type="desktop-id">org.perigist.Perigist.desktop</launchable>
  <provides>
    <binary>perigist</binary>
    <binary>perigist-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
