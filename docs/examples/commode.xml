<?xml version="1.0" encoding="UTF-8"?>
<!-- A made-up piece of equipment with one of everything. See docs/cleaning-files.md. -->
<equipment version="1" name="Commode">
  <material id="plastic" colour="DDE3E6" gloss="0.35"/>
  <material id="steel" colour="C4C9CE" gloss="0.8"/>
  <material id="rubber" colour="2B2F33"/>
  <solid from="-0.34 0 -0.3" to="0.34 0.9 0.3"/>

  <box at="0 0.5 0" size="0.5 0.06 0.5" bevel="0.01" material="plastic"/>
  <tube path="-0.22 0.5 -0.24, -0.22 0.9 -0.27, 0.22 0.9 -0.27, 0.22 0.5 -0.24" radius="0.012" bend="0.05" material="steel"/>
  <lathe at="0 0.25 0" profile="0 0, 0.11 0, 0.15 0.22" material="plastic"/>
  <ball at="0 0.03 0.22" radius="0.03" material="rubber"/>

  <!-- A group moves and turns what is in it, and can give it a material or make it electronic. -->
  <group at="0 0.8 -0.25" pitch="-20" electronic="yes" material="plastic">
    <box size="0.2 0.14 0.03"/>
    <component id="call-button" name="Call button" hint="Pressed with unwashed hands.">
      <circle at="0 0 0.015" radius="0.06"/>
      <point name="button" at="0 0" tolerance="0.04"/>
    </component>
  </group>

  <component id="seat" name="Seat">
    <quad at="0 0.53 0" pitch="-90" size="0.48 0.48"/>
    <segment name="back edge" from="-0.18 0.18" to="0.18 0.18" tolerance="0.05"/>
    <arc name="rim" centre="0 -0.02" radius="0.14" from="180" to="360" tolerance="0.05"/>
  </component>

  <group at="0.3 0.25 -0.05" yaw="90" mirror="yes">
    <tyre radius="0.25" width="0.06" bore="0.21" material="rubber"/>
    <hoop at="0 0 0.04" radius="0.2" tube="0.008" material="steel"/>
  </group>
  <component id="tyre" name="Left tyre">
    <band at="0.3 0.25 -0.05" yaw="90" radius="0.25" width="0.06"/>
    <curve name="tread" from="70" to="130" across="0" tolerance="0.04" angle-tolerance="6"/>
  </component>
</equipment>
