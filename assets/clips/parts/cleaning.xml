<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of WHO's technique, which a rub and a wash share. The clip says where "both" is. -->
<parts version="1">
  <part name="who-steps" duration="18">
    <play part="palms" t="0" until="3"/>
    <play part="backs" t="3" until="5"/>
    <play part="backs" t="5" until="7" mirror="yes"/>
    <play part="between-fingers" t="7" until="9"/>
    <play part="backs-of-fingers" t="9" until="10.8"/>
    <play part="thumb" t="10.8" until="12.6"/>
    <play part="thumb" t="12.6" until="14.4" mirror="yes"/>
    <play part="fingertips" t="14.4" until="16.2"/>
    <play part="fingertips" t="16.2" until="18" mirror="yes"/>
  </part>

  <part name="palms" duration="3">
    <left t="0.55" until="3" on="both" at="0.008 0 0" fingers="0 0.55 1" back="1 0 0" shape="flat" elbow="0.2"
          stroke="0 0.01 0.024" circle="0 0.008 0" rate="2.3" arc="0.05 0 0.02"/>
    <right t="0.55" until="3" on="both" at="-0.008 0 0" fingers="0 0.15 1" back="-1 0 0" shape="flat" elbow="0.2"
           stroke="0 -0.01 -0.024" circle="0 -0.008 0" rate="2.3" arc="-0.05 0 0.02"/>
  </part>

  <!-- The right palm over the back of the left hand, its fingers combing between the other's. -->
  <part name="backs" duration="2">
    <left t="0.45" until="2" on="both" at="-0.01 -0.02 0" fingers="-0.3 0.3 1" back="-0.1 1 -0.2" shape="spread"
          elbow="0.4" stroke="0.003 -0.003 -0.01" rate="2.2" arc="0.065 -0.01 0"/>
    <right t="0.45" until="2" on="left" at="0.006 0.052 0.022" fingers="-0.4 1 -0.04" back="0 0 1" shape="combing"
           elbow="0.6" stroke="-0.008 0.036 0" rate="2.2" arc="-0.065 0.02 0"/>
  </part>

  <part name="between-fingers" duration="2">
    <left t="0.5" until="2" on="both" at="0 0.028 0.03" with="0 0.138 -0.004" fingers="-0.6 0.3 0.8"
          back="0.8 0 0.6" shape="laced" elbow="0.4" stroke="-0.009 0.004 0.008" rate="2.4" arc="0.07 0 0"/>
    <right t="0.5" until="2" on="both" at="0 0.012 0.034" with="0 0.138 -0.004" fingers="0.6 0.3 0.8"
           back="-0.8 0 0.6" shape="laced" elbow="0.4" stroke="0.009 0.004 0.008" rate="2.4" arc="-0.07 0 0"/>
  </part>

  <!-- The fingers hook into each other, so that their backs rub on the opposite palms. -->
  <part name="backs-of-fingers" duration="2">
    <left t="0.55" until="2" on="both" at="0 0 -0.03" with="0 0.118 -0.034" fingers="-1 0 0" back="0 -0.6 0.8"
          shape="hooked" elbow="1" stroke="0 0.009 0.007" rock="6" rate="2.2" arc="0.06 -0.025 0.02"/>
    <right t="0.55" until="2" on="left" at="0 0.116 -0.034" with="0 0.118 -0.034" fingers="0 -1 0" back="0 0 -1"
           shape="hooked" elbow="1.2" stroke="-0.016 0 0" rate="2.2" arc="-0.06 0.025 -0.02"/>
  </part>

  <!-- The right fist turns about the left thumb. -->
  <part name="thumb" duration="2">
    <left t="0.5" until="2" on="both" at="0.075 0 0.01" fingers="-0.15 0.45 1" back="0.15 1 -0.3" shape="thumb-out"
          elbow="0.5" arc="0.06 0 0"/>
    <right t="0.5" until="2" on="left" at="0.124 0.042 -0.008" with="0 0.083 -0.028" fingers="-0.2 1 0" back="0 0 1"
           shape="clasp" elbow="0.5" rock="32" rate="2" arc="-0.07 0 0"/>
  </part>

  <!-- The right fingertips circle in the left palm. -->
  <part name="fingertips" duration="2">
    <left t="0.5" until="2" on="both" at="0.03 -0.035 0" fingers="-0.35 0.15 1" back="0.45 -1 0.2" shape="flat"
          elbow="0.1" arc="0.06 -0.015 0"/>
    <right t="0.5" until="2" on="left" at="0 0.07 -0.021" with="fingertips" fingers="1 0.45 0.3" back="0.3 0 -1"
           shape="bunched" elbow="0.8" stroke="0.013 0 0" circle="0 0.015 0" rate="2.4" arc="-0.06 0.03 0"/>
  </part>
</parts>
