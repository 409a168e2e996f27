<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fruitdrop.FruitDrop</id>
  <name>Fruit Drop</name>
  <summary>Pop groups of like fruit to clear the board</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Fruit Drop is a puzzle of the SameGame and Jawbreaker family. Click a group of like fruit and it
      pops, the rest falls, and empty columns close. The larger the group, the more it scores.
    </p>
    <p>It has a Journey of 96 levels, a daily board, a Marathon, challenges to send to friends, and a coach.</p>
    <p>Mahjong solitaire, a sliding picture, Lights Out, Sudoku and Conveyor come with it.</p>
  </description>
  <launchable type="desktop-id">fruitdrop.desktop</launchable>
  <provides>
    <binary>fruitdrop</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
