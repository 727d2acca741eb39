<?xml version="1.0" encoding="UTF-8"?>
<!-- A self-propelled wheelchair. The tread of its left tyre is a spherical band. See docs/cleaning-files.md. -->
<equipment version="1" name="Wheelchair">
  <material id="grey" colour="B4BABE" gloss="0.35"/>
  <material id="slate" colour="56626B" gloss="0.3"/>
  <material id="rubber" colour="2B2F33" gloss="0.3"/>
  <material id="steel" colour="C4C9CE" gloss="0.8"/>
  <material id="chrome" colour="D5DAE0" gloss="1"/>
  <material id="teal" colour="3F8590" gloss="0.25"/>
  <material id="vinyl" colour="35598A" gloss="0.3"/>
  <solid from="-0.38 0 -0.46" to="0.38 0.95 0.58"/>

  <!-- One side of the frame, and its twin. -->
  <group at="0.245 0 0" mirror="yes" material="chrome">
    <tube path="0 0.22 -0.2, 0 0.6 -0.21, 0 0.88 -0.26, 0 0.93 -0.3, 0 0.93 -0.36" radius="0.013" bend="0.06"/>
    <cylinder from="0 0.93 -0.34" to="0 0.93 -0.46" radius="0.019" material="rubber"/>
    <tube path="0 0.47 -0.21, 0 0.48 0.24, 0 0.44 0.3, 0 0.12 0.42" radius="0.013" bend="0.06"/>
    <tube path="0 0.22 -0.3, 0 0.22 0.2, 0 0.26 0.24, 0 0.47 0.24" radius="0.012" bend="0.06"/>
    <tube path="0 0.48 0.16, 0 0.67 0.15, 0 0.7 0.12, 0 0.7 -0.22" radius="0.012" bend="0.06"/>
    <box at="0 0.59 -0.03" size="0.008 0.15 0.32" bevel="0.003" material="slate"/>
    <box at="0 0.725 -0.02" size="0.074 0.034 0.34" bevel="0.012" material="slate"/>
    <box at="-0.115 0.11 0.48" pitch="-10" size="0.2 0.016 0.16" bevel="0.006" material="rubber"/>
    <tube path="0 0.24 0, -0.47 0.46 0" radius="0.011" material="slate"/>
    <tube path="0 0.3 -0.16, 0.09 0.3 -0.16" radius="0.012"/>
    <group at="0 0.08 0.2" yaw="90">
      <tyre radius="0.08" width="0.032" bore="0.055" material="rubber"/>
      <cylinder from="0 0 -0.012" to="0 0 0.012" radius="0.058" material="grey"/>
    </group>
    <box at="0 0.14 0.22" pitch="20" size="0.05 0.14 0.03" bevel="0.008" material="slate"/>
  </group>
  <box at="0 0.505 0.03" size="0.44 0.06 0.44" bevel="0.014" material="vinyl"/>
  <box at="0 0.74 -0.225" pitch="-9" size="0.46 0.34 0.035" bevel="0.016" material="vinyl"/>

  <group at="0.335 0.3 -0.16" yaw="90" mirror="yes">
    <tyre radius="0.3" width="0.064" bore="0.268" material="rubber"/>
    <hoop radius="0.262" tube="0.012" material="steel"/>
    <hoop at="0 0 0.05" radius="0.245" tube="0.009" material="chrome"/>
    <tube roll="0" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <tube roll="30" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <tube roll="60" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <tube roll="90" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <tube roll="120" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <tube roll="150" path="-0.26 0 0, 0.26 0 0" radius="0.003" material="chrome"/>
    <cylinder from="0 0 0.008" to="0 0 0.022" radius="0.175" material="teal"/>
    <cylinder from="0 0 0.02" to="0 0 0.025" radius="0.035" material="steel"/>
  </group>

  <component id="right-armrest" name="Right armrest" hint="It bears the hand of everyone who sits down or gets up.">
    <quad at="-0.245 0.742 -0.02" pitch="-90" size="0.07 0.33"/>
    <segment name="back to front" from="0 0.12" to="0 -0.12" tolerance="0.04"/>
  </component>
  <component id="left-armrest" name="Left armrest" hint="It bears the hand of everyone who sits down or gets up.">
    <quad at="0.245 0.742 -0.02" pitch="-90" size="0.07 0.33"/>
    <segment name="back to front" from="0 0.12" to="0 -0.12" tolerance="0.04"/>
  </component>
  <component id="seat" name="Seat" hint="Dirtier than the armrests, so it comes after them.">
    <quad at="0 0.535 0.05" pitch="-90" size="0.4 0.38"/>
    <segment name="back" from="-0.155 0.125" to="0.155 0.125" tolerance="0.05"/>
    <segment name="middle" from="-0.155 0" to="0.155 0" tolerance="0.05"/>
    <segment name="front" from="-0.155 -0.125" to="0.155 -0.125" tolerance="0.05"/>
  </component>
  <group at="0.335 0.3 -0.16" yaw="90">
    <component id="spoke-guard" name="Spoke guard" hint="Fingers brush it at every push.">
      <circle at="0 0 0.023" radius="0.17"/>
      <point name="hub" at="0 0" tolerance="0.04"/>
      <arc name="round the hub" centre="0 0" radius="0.11" from="90" to="-225" tolerance="0.045"/>
    </component>
    <component id="tyre" name="Tyre" hint="It has been over every floor, so it comes last of all.">
      <band radius="0.3" width="0.064"/>
      <curve name="tread" from="125" to="55" across="0" tolerance="0.04" angle-tolerance="6"/>
    </component>
  </group>
</equipment>
