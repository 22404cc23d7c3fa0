<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.blackjack.Blackjack</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Blackjack</name>
  <summary>Play blackjack, and learn what each move is worth</summary>
  <description>
    <p>
      Play against the dealer at an animated table, for chips that have no money value. Choose
      among three tables, or make your own from twelve rules.
    </p>
    <p>
      Every move is saved, and any past round can be watched again. A coach works out the exact
      value of each move from the cards that you have seen.
    </p>
  </description>
  <launchable type="desktop-id">blackjack.desktop</launchable>
  <provides>
    <binary>blackjack</binary>
  </provides>
  <releases>
    <release version="2.0.0" date="2026-12-25"/>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
