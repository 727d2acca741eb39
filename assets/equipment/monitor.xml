<?xml version="1.0" encoding="UTF-8"?>
<!-- A vital-signs monitor on a roll stand. See docs/cleaning-files.md. -->
<equipment version="1" name="Monitor">
  <material id="white" colour="EFF0EF" gloss="0.35"/>
  <material id="grey" colour="B4BABE" gloss="0.35"/>
  <material id="slate" colour="56626B" gloss="0.3"/>
  <material id="rubber" colour="2B2F33" gloss="0.3"/>
  <material id="steel" colour="C4C9CE" gloss="0.8"/>
  <material id="teal" colour="3F8590" gloss="0.25"/>
  <material id="blue" colour="3C7CC0" gloss="0.35"/>
  <material id="green" colour="3E9B62" gloss="0.3"/>
  <material id="yellow" colour="F0C531" gloss="0.35"/>
  <material id="screen" colour="16222B" gloss="0.7"/>
  <material id="vinyl" colour="35598A" gloss="0.3"/>
  <material id="glow" colour="7FD8F0" glows="yes"/>
  <solid from="-0.24 0 -0.22" to="0.24 1.6 0.22"/>

  <!-- The stand. -->
  <group yaw="45">
    <box at="0 0.115 0" size="0.58 0.035 0.05" bevel="0.014" material="white"/>
    <box at="0 0.115 0" size="0.05 0.035 0.58" bevel="0.014" material="white"/>
  </group>
  <group at="0.19 0 0.19" mirror="yes">
    <cylinder from="-0.014 0.035 0" to="0.014 0.035 0" radius="0.035" material="slate"/>
    <box at="0 0.07 -0.005" size="0.04 0.06 0.04" bevel="0.012" material="grey"/>
  </group>
  <group at="0.19 0 -0.19" mirror="yes">
    <cylinder from="-0.014 0.035 0" to="0.014 0.035 0" radius="0.035" material="slate"/>
    <box at="0 0.07 -0.005" size="0.04 0.06 0.04" bevel="0.012" material="grey"/>
  </group>
  <cylinder from="0 0.09 0" to="0 0.19 0" radius="0.055" material="slate"/>
  <cylinder from="0 0.19 0" to="0 1.25 0" radius="0.019" material="steel"/>

  <!-- A basket, with a cuff in it. -->
  <group at="0 0.84 0.11" material="white">
    <box at="0 -0.05 0" size="0.3 0.012 0.18" bevel="0.005"/>
    <box at="0 0 0.087" size="0.3 0.11 0.01" bevel="0.004"/>
    <box at="0 0 -0.087" size="0.3 0.11 0.01" bevel="0.004"/>
    <box at="0.146 0 0" size="0.01 0.11 0.18" bevel="0.004" mirror="yes"/>
    <cylinder from="-0.1 0.02 0" to="0.05 0.02 0.01" radius="0.05" material="vinyl"/>
  </group>

  <group at="0 1.41 0.03" pitch="-8" electronic="yes">
    <box size="0.52 0.34 0.09" bevel="0.024" material="white"/>
    <box at="0 -0.01 -0.07" size="0.36 0.26 0.1" bevel="0.03" material="grey"/>
    <tube path="-0.1 0.12 -0.06, -0.08 0.215 -0.06, 0.08 0.215 -0.06, 0.1 0.12 -0.06" radius="0.011" bend="0.06" material="slate"/>
    <box at="0 0.168 0.015" size="0.16 0.014 0.04" bevel="0.006" material="teal"/>
    <box at="-0.06 0.01 0.044" size="0.35 0.26 0.008" bevel="0.003" material="rubber"/>
    <box at="-0.06 0.01 0.0465" size="0.325 0.235 0.005" material="screen"/>
    <!-- On standby: flat traces, and dashes for readings. -->
    <group at="-0.06 0.01 0.0492">
      <box at="-0.04 0.075 0" size="0.21 0.0025 0.001" material="green"/>
      <box at="0.115 0.075 0" size="0.04 0.007 0.001" material="green"/>
      <box at="-0.04 0 0" size="0.21 0.0025 0.001" material="glow"/>
      <box at="0.115 0 0" size="0.04 0.007 0.001" material="glow"/>
      <box at="-0.04 -0.075 0" size="0.21 0.0025 0.001" material="yellow"/>
      <box at="0.115 -0.075 0" size="0.04 0.007 0.001" material="yellow"/>
    </group>
    <group at="0.185 0.06 0.045" material="grey">
      <box at="0 0.05 0" size="0.06 0.024 0.006" bevel="0.003" material="yellow"/>
      <box at="0 0.012 0" size="0.06 0.024 0.006" bevel="0.003"/>
      <box at="0 -0.026 0" size="0.06 0.024 0.006" bevel="0.003"/>
    </group>
    <cylinder from="0.185 -0.075 0.04" to="0.185 -0.075 0.05" radius="0.05" material="grey"/>
    <cylinder from="0.185 -0.075 0.05" to="0.185 -0.075 0.066" radius="0.042" material="teal"/>
    <tube path="-0.26 -0.03 0, -0.31 -0.05 0, -0.33 -0.2 0.02, -0.27 -0.46 0.06, -0.12 -0.55 0.03" radius="0.004" bend="0.06" material="slate"/>
    <tube path="-0.26 -0.08 0, -0.29 -0.1 0, -0.29 -0.25 0.03, -0.2 -0.44 0.05, -0.08 -0.53 0" radius="0.005" bend="0.06" material="blue"/>

    <component id="screen" name="Screen" hint="Touched to silence every alarm. Liquid that runs into it ruins it.">
      <quad at="-0.06 0.01 0.049" size="0.35 0.26"/>
      <segment name="upper half" from="-0.135 0.062" to="0.135 0.062" tolerance="0.05"/>
      <segment name="lower half" from="-0.135 -0.062" to="0.135 -0.062" tolerance="0.05"/>
    </component>
    <component id="dial" name="Dial" hint="Turned with gloves that have just been on the patient.">
      <circle at="0.185 -0.075 0.066" radius="0.04"/>
      <point name="face" at="0 0" tolerance="0.035"/>
    </component>
  </group>
</equipment>
