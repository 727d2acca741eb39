<?xml version="1.0" encoding="UTF-8"?>
<!-- An overbed table, cleared. See docs/cleaning-files.md. -->
<equipment version="1" name="Overbed table">
  <material id="white" colour="EFF0EF" gloss="0.35"/>
  <material id="grey" colour="B4BABE" gloss="0.35"/>
  <material id="slate" colour="56626B" gloss="0.3"/>
  <material id="steel" colour="C4C9CE" gloss="0.8"/>
  <material id="oak" colour="DCC19F" gloss="0.2" grain="yes"/>
  <material id="teal" colour="3F8590" gloss="0.25"/>
  <solid from="-0.43 0 -0.22" to="0.43 0.92 0.22"/>

  <box at="0 0.885 0" size="0.84 0.03 0.43" bevel="0.014" material="grey"/>
  <box at="0 0.898 0" size="0.8 0.008 0.39" bevel="0.002" material="oak"/>
  <box at="0.12 0.855 0" size="0.5 0.03 0.08" bevel="0.006" material="white"/>
  <box at="0.35 0.68 0" size="0.045 0.36 0.075" bevel="0.006" material="steel"/>
  <box at="0.35 0.32 0" size="0.06 0.46 0.09" bevel="0.01" material="white"/>
  <box at="0.4 0.84 0" size="0.06 0.014 0.06" bevel="0.006" material="teal"/>
  <box at="0 0.09 0" size="0.74 0.03 0.07" bevel="0.01" material="white"/>
  <group at="0.35 0 0" mirror="yes">
    <box at="0 0.09 0" size="0.06 0.034 0.42" bevel="0.012" material="white"/>
    <cylinder from="-0.014 0.033 0.18" to="0.014 0.033 0.18" radius="0.033" material="slate"/>
    <cylinder from="-0.014 0.033 -0.18" to="0.014 0.033 -0.18" radius="0.033" material="slate"/>
  </group>

  <component id="top" name="Top" hint="Meals, medicines and the urine bottle all stand here.">
    <quad at="0 0.902 0" pitch="-90" size="0.8 0.39"/>
    <segment name="far strip" from="-0.35 0.128" to="0.35 0.128" tolerance="0.055"/>
    <segment name="middle strip" from="-0.35 0" to="0.35 0" tolerance="0.055"/>
    <segment name="near strip" from="-0.35 -0.128" to="0.35 -0.128" tolerance="0.055"/>
  </component>
</equipment>
