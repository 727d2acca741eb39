<?xml version="1.0" encoding="UTF-8"?>
<!-- A drip stand with an infusion pump. The bag and its line have been thrown away. See docs/cleaning-files.md. -->
<equipment version="1" name="IV pole">
  <material id="white" colour="EFF0EF" gloss="0.35"/>
  <material id="grey" colour="B4BABE" gloss="0.35"/>
  <material id="slate" colour="56626B" gloss="0.3"/>
  <material id="rubber" colour="2B2F33" gloss="0.3"/>
  <material id="chrome" colour="D5DAE0" gloss="1"/>
  <material id="teal" colour="3F8590" gloss="0.25"/>
  <material id="blue" colour="3C7CC0" gloss="0.35"/>
  <material id="green" colour="3E9B62" gloss="0.3"/>
  <material id="red" colour="CF4638" gloss="0.4"/>
  <material id="screen" colour="16222B" gloss="0.7"/>
  <material id="glow" colour="7FD8F0" glows="yes"/>
  <solid from="-0.2 0 -0.2" to="0.2 1.9 0.2"/>

  <group yaw="36">
    <tube path="0 0.15 0, 0 0.125 0.23, 0 0.08 0.26" radius="0.016" bend="0.06" material="grey"/>
    <cylinder from="-0.013 0.033 0.265" to="0.013 0.033 0.265" radius="0.033" material="slate"/>
  </group>
  <group yaw="108">
    <tube path="0 0.15 0, 0 0.125 0.23, 0 0.08 0.26" radius="0.016" bend="0.06" material="grey"/>
    <cylinder from="-0.013 0.033 0.265" to="0.013 0.033 0.265" radius="0.033" material="slate"/>
  </group>
  <group yaw="180">
    <tube path="0 0.15 0, 0 0.125 0.23, 0 0.08 0.26" radius="0.016" bend="0.06" material="grey"/>
    <cylinder from="-0.013 0.033 0.265" to="0.013 0.033 0.265" radius="0.033" material="slate"/>
  </group>
  <group yaw="-108">
    <tube path="0 0.15 0, 0 0.125 0.23, 0 0.08 0.26" radius="0.016" bend="0.06" material="grey"/>
    <cylinder from="-0.013 0.033 0.265" to="0.013 0.033 0.265" radius="0.033" material="slate"/>
  </group>
  <group yaw="-36">
    <tube path="0 0.15 0, 0 0.125 0.23, 0 0.08 0.26" radius="0.016" bend="0.06" material="grey"/>
    <cylinder from="-0.013 0.033 0.265" to="0.013 0.033 0.265" radius="0.033" material="slate"/>
  </group>
  <cylinder from="0 0.11 0" to="0 0.21 0" radius="0.042" material="slate"/>
  <cylinder from="0 0.2 0" to="0 1.6 0" radius="0.015" material="chrome"/>
  <cylinder from="0 1.58 0" to="0 1.64 0" radius="0.024" material="slate"/>
  <cylinder from="0 1.6 0" to="0 2.02 0" radius="0.01" material="chrome"/>
  <ball at="0 2.02 0" radius="0.018" material="slate"/>
  <tube path="0 2 0, 0.08 2.03 0, 0.11 1.97 0, 0.14 1.965 0, 0.16 2.02 0" radius="0.005" bend="0.06" material="chrome" mirror="yes"/>

  <group at="0 1.38 0.09" electronic="yes">
    <box size="0.23 0.3 0.14" bevel="0.022" material="white"/>
    <box at="0 0 -0.085" size="0.08 0.08 0.07" bevel="0.01" material="slate"/>
    <tube path="-0.07 0.14 0, -0.055 0.19 0, 0.055 0.19 0, 0.07 0.14 0" radius="0.009" bend="0.06" material="grey"/>
    <box at="0 0 0.069" size="0.19 0.26 0.008" bevel="0.003" material="teal"/>
    <box at="0 0.062 0.072" size="0.16 0.1 0.004" material="screen"/>
    <box at="-0.03 0.085 0.0742" size="0.07 0.006 0.001" material="glow"/>
    <box at="-0.045 0.065 0.0742" size="0.04 0.004 0.001" material="glow"/>
    <box at="0.055 0.095 0.0742" size="0.022 0.01 0.001" material="green"/>
    <group at="0 -0.022 0.073" material="white">
      <box at="0.02 0 0" size="0.03 0.022 0.004" bevel="0.002" mirror="yes"/>
      <box at="0.06 0 0" size="0.03 0.022 0.004" bevel="0.002" mirror="yes"/>
      <box at="0.02 -0.032 0" size="0.03 0.022 0.004" bevel="0.002" mirror="yes"/>
      <box at="0.06 -0.032 0" size="0.03 0.022 0.004" bevel="0.002" mirror="yes"/>
      <box at="-0.04 -0.072 0" size="0.068 0.03 0.004" bevel="0.002" material="green"/>
      <box at="0.04 -0.072 0" size="0.068 0.03 0.004" bevel="0.002" material="red"/>
    </group>
    <tube path="0.07 -0.14 -0.04, 0.11 -0.24 -0.06, 0.13 -0.6 -0.1, 0.08 -0.72 -0.12, 0.03 -0.6 -0.12, 0.02 -0.2 -0.11" radius="0.004" bend="0.06" material="rubber"/>

    <component id="pump" name="Pump" hint="Its keys are pressed just before and after the patient's line is handled.">
      <quad at="0 0 0.074" size="0.19 0.26"/>
      <segment name="display" from="-0.06 0.062" to="0.06 0.062" tolerance="0.04"/>
      <segment name="keys" from="-0.06 -0.062" to="0.06 -0.062" tolerance="0.04"/>
    </component>
  </group>

  <box at="0 1 0" size="0.07 0.32 0.05" bevel="0.012" material="blue"/>
  <component id="grip" name="Grip" hint="The patient holds it all the way to the toilet and back.">
    <quad at="0 1 0.025" size="0.066 0.31"/>
    <segment name="top to bottom" from="0 0.115" to="0 -0.115" tolerance="0.04"/>
  </component>
</equipment>
