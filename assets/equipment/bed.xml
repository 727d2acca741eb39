<?xml version="1.0" encoding="UTF-8"?>
<!-- A hospital bed, stripped of its linen, with its head at z = 0. See docs/cleaning-files.md. -->
<equipment version="1" name="Bed">
  <material id="white" colour="EFF0EF" gloss="0.35"/>
  <material id="grey" colour="B4BABE" gloss="0.35"/>
  <material id="slate" colour="56626B" gloss="0.3"/>
  <material id="steel" colour="C4C9CE" gloss="0.8"/>
  <material id="oak" colour="DCC19F" gloss="0.2" grain="yes"/>
  <material id="teal" colour="3F8590" gloss="0.25"/>
  <material id="green" colour="3E9B62" gloss="0.3"/>
  <material id="orange" colour="EC9440" gloss="0.3"/>
  <material id="red" colour="CF4638" gloss="0.4"/>
  <material id="linen" colour="E4E7ED" gloss="0"/>
  <material id="frame" colour="97A2A9" gloss="0.25"/>
  <material id="mattress" colour="6C9FC2" gloss="0.3"/>
  <solid from="-0.54 0 0" to="0.54 0.98 2.3"/>

  <!-- The chassis. -->
  <group at="0.37 0 0.42" mirror="yes">
    <cylinder from="-0.022 0.068 0" to="0.022 0.068 0" radius="0.068" material="slate"/>
    <cylinder from="-0.028 0.068 0" to="0.028 0.068 0" radius="0.044" material="white"/>
    <cylinder from="0 0.09 0.03" to="0 0.18 0.03" radius="0.034" material="grey"/>
  </group>
  <group at="0.37 0 1.92" mirror="yes">
    <cylinder from="-0.022 0.068 0" to="0.022 0.068 0" radius="0.068" material="slate"/>
    <cylinder from="-0.028 0.068 0" to="0.028 0.068 0" radius="0.044" material="white"/>
    <cylinder from="0 0.09 0.03" to="0 0.18 0.03" radius="0.034" material="grey"/>
  </group>
  <group material="white">
    <box at="0 0.19 0.45" size="0.84 0.06 0.1" bevel="0.018"/>
    <box at="0 0.19 1.95" size="0.84 0.06 0.1" bevel="0.018"/>
    <box at="0 0.2 1.2" size="0.56 0.08 1.5" bevel="0.028"/>
  </group>
  <box at="0 0.31 0.62" size="0.24 0.18 0.17" bevel="0.018" material="grey"/>
  <box at="0 0.31 1.74" size="0.24 0.18 0.17" bevel="0.018" material="grey"/>
  <box at="0 0.45 0.62" size="0.2 0.16 0.13" material="steel"/>
  <box at="0 0.45 1.74" size="0.2 0.16 0.13" material="steel"/>
  <tube path="-0.2 0.17 1.98, -0.2 0.13 2.12, 0.2 0.13 2.12, 0.2 0.17 1.98" radius="0.011" bend="0.06" material="steel"/>
  <box at="0 0.55 1.17" size="0.9 0.06 2.12" bevel="0.015" material="frame"/>

  <!-- The mattress, with the backrest a little raised, and a pillow in its wipe-clean cover. -->
  <box at="0 0.655 1.56" size="0.84 0.15 1.24" bevel="0.04" material="mattress"/>
  <group at="0 0.58 0.96" pitch="16">
    <box at="0 -0.012 -0.41" size="0.86 0.025 0.8" bevel="0.01" material="grey"/>
    <box at="0 0.075 -0.38" size="0.84 0.15 0.84" bevel="0.04" material="mattress"/>
    <box at="0 0.195 -0.58" size="0.62 0.11 0.38" bevel="0.054" material="linen"/>
  </group>

  <!-- The boards at the head and the foot. -->
  <group at="0 0 0.1">
    <box at="0 0.8 0" size="0.92 0.58 0.05" bevel="0.024" material="white"/>
    <box at="0 0.84 0" size="0.74 0.38 0.058" bevel="0.003" material="oak"/>
    <tube path="-0.436 0.55 0, -0.436 1.1 0, -0.38 1.16 0, 0.38 1.16 0, 0.436 1.1 0, 0.436 0.55 0" radius="0.022" bend="0.06" material="white"/>
    <cylinder from="0.48 0.49 0" to="0.48 0.53 0" radius="0.05" material="teal" mirror="yes"/>
  </group>
  <group at="0 0 2.24">
    <box at="0 0.72 0" size="0.92 0.42 0.05" bevel="0.024" material="white"/>
    <box at="0 0.7 0" size="0.74 0.26 0.058" bevel="0.003" material="oak"/>
    <tube path="-0.436 0.55 0, -0.436 0.94 0, -0.38 1 0, 0.38 1 0, 0.436 0.94 0, 0.436 0.55 0" radius="0.022" bend="0.06" material="white"/>
    <cylinder from="0.48 0.49 0" to="0.48 0.53 0" radius="0.05" material="teal" mirror="yes"/>
  </group>

  <!-- The call button lies on the mattress. -->
  <group at="-0.16 0.75 1.62" yaw="-90" electronic="yes">
    <box at="0 0 0.03" size="0.11 0.04 0.2" bevel="0.018" material="orange"/>
    <cylinder from="0 0.015 -0.01" to="0 0.024 -0.01" radius="0.046" material="white"/>
    <cylinder from="0 0.02 -0.01" to="0 0.028 -0.01" radius="0.032" material="red"/>
    <box at="0 0.02 0.065" size="0.05 0.004 0.014" material="white"/>
    <box at="0 0.02 0.09" size="0.05 0.004 0.014" material="white"/>
    <tube path="0 -0.005 -0.07, -0.02 -0.015 -0.2, -0.2 -0.015 -0.3, -0.35 -0.015 -0.36, -0.42 -0.015 -0.55, -0.44 -0.1 -0.6" radius="0.005" bend="0.06" material="slate"/>
    <component id="call-button" name="Call button" hint="It is in the patient's hand more than anything else.">
      <circle at="0 0.027 -0.01" pitch="-90" radius="0.045"/>
      <point name="button" at="0 0" tolerance="0.04"/>
    </component>
  </group>

  <!-- The nurses' controls hang on the footboard. -->
  <group at="0 0.95 2.3" pitch="-50" electronic="yes">
    <box size="0.42 0.15 0.045" bevel="0.016" material="white"/>
    <box at="0 0 0.022" size="0.38 0.115 0.004" material="slate"/>
    <group at="0 0.022 0.023" material="white">
      <cylinder from="0.03 0 0" to="0.03 0 0.003" radius="0.015" mirror="yes"/>
      <cylinder from="0.09 0 0" to="0.09 0 0.003" radius="0.015" mirror="yes"/>
      <cylinder from="0.03 -0.044 0" to="0.03 -0.044 0.003" radius="0.015" mirror="yes"/>
      <cylinder from="0.09 -0.044 0" to="0.09 -0.044 0.003" radius="0.015" mirror="yes"/>
      <cylinder from="-0.15 -0.022 0" to="-0.15 -0.022 0.003" radius="0.021" material="green"/>
      <cylinder from="0.15 -0.022 0" to="0.15 -0.022 0.003" radius="0.021" material="red"/>
    </group>
    <component id="controls" name="Controls" hint="Staff raise the bed before care, and lower it after.">
      <quad at="0 0 0.0245" size="0.38 0.115"/>
      <segment name="keys" from="-0.15 0" to="0.15 0" tolerance="0.05"/>
    </component>
  </group>

  <!-- A rail, and its twin. -->
  <group at="0.495 0 0.95" mirror="yes" material="white">
    <box at="0 0.985 0" size="0.076 0.04 0.8" bevel="0.013" material="teal"/>
    <tube path="0 0.975 -0.38, 0 0.96 -0.44, 0 0.72 -0.46, 0 0.68 -0.42, 0 0.68 0.42, 0 0.72 0.46, 0 0.96 0.44, 0 0.975 0.38" radius="0.019" bend="0.06"/>
    <box at="0 0.765 0" size="0.026 0.17 0.88" bevel="0.01"/>
    <tube path="0 0.84 0.14, 0 0.97 0.14" radius="0.014"/>
    <tube path="0 0.84 -0.14, 0 0.97 -0.14" radius="0.014"/>
    <tube path="0 0.68 0.25, -0.04 0.55 0.2" radius="0.012" material="grey"/>
    <tube path="0 0.68 -0.2, -0.04 0.55 -0.25" radius="0.012" material="grey"/>
  </group>
  <component id="right-rail" name="Right rail" hint="No surface in the room is touched more often than the rails.">
    <quad at="-0.495 1.005 0.95" yaw="-90" pitch="-90" size="0.79 0.072"/>
    <segment name="top" from="-0.35 0" to="0.35 0" tolerance="0.045"/>
  </component>
  <component id="left-rail" name="Left rail" hint="The far rail is the one that gets forgotten.">
    <quad at="0.495 1.005 0.95" yaw="90" pitch="-90" size="0.79 0.072"/>
    <segment name="top" from="-0.35 0" to="0.35 0" tolerance="0.045"/>
  </component>
</equipment>
