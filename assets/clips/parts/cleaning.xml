<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of WHO's technique, which a rub and a wash share. The clip says where "both" is. -->
<parts version="1">
  <part name="who-steps" duration="18">
    <play part="palms" t="0" until="3"/>
    <stop t="3"/>
    <play part="backs" t="3" until="5"/>
    <stop t="5"/>
    <play part="backs" t="5" until="7" mirror="yes"/>
    <stop t="7"/>
    <play part="between-fingers" t="7" until="9"/>
    <stop t="9"/>
    <play part="backs-of-fingers" t="9" until="10.8"/>
    <stop t="10.8"/>
    <play part="thumb" t="10.8" until="12.6"/>
    <play part="thumb" t="12.6" until="14.4" mirror="yes"/>
    <stop t="14.4"/>
    <play part="fingertips" t="14.4" until="16.2"/>
    <play part="fingertips" t="16.2" until="18" mirror="yes"/>
  </part>

  <part name="palms" duration="3">
    <left t="0.55" until="3" on="both" at="0.001 -0.006 0.003" fingers="0 0.7 1" back="1 0 0" shape="flat" elbow="0.3"
          stroke="0 0.014 0.026" circle="0 0.008 -0.004" rate="2.3" arc="0.05 0 0.02"/>
    <right t="0.55" until="3" on="both" at="-0.009 0.002 -0.003" fingers="0 0.3 1" back="-1 0 0" shape="flat" elbow="0.3"
           stroke="0 -0.014 -0.026" circle="0 -0.008 0.004" rate="2.3" arc="-0.05 0 0.02"/>
  </part>

  <!-- The right palm over the back of the left hand, its fingers combing between the other's. -->
  <part name="backs" duration="2">
    <left t="0.38" until="1.87" on="both" at="-0.011 -0.013 -0.001" fingers="-0.25 0.5 1" back="-0.15 1 -0.2" shape="spread"
          elbow="0.4" stroke="0.003 -0.006 -0.012" rate="2.2" arc="0.07 -0.025 -0.07"/>
    <right t="0.38" until="1.87" on="left" at="-0.003 0.052 0.024" fingers="-0.3 1 0" back="0 0 1" shape="combing"
           elbow="0.6" stroke="-0.004 0.032 -0.002" rate="2.2" arc="-0.07 0.025 0"/>
    <left t="2" at="0.025 -0.025 0"/>
    <right t="2" at="0.06 0.045 0.05" shape="spread"/>
  </part>

  <part name="between-fingers" duration="2">
    <left t="0.34" on="both" at="0.015 0.041 0.025" with="0 0.135 -0.004" fingers="-0.6 0.4 0.8" back="0.8 0 0.6"
          shape="laced" elbow="0.4" arc="0.03 -0.02 0.02"/>
    <right t="0.34" on="both" at="-0.015 0.02 0.034" with="0 0.135 -0.004" fingers="0.6 0.4 0.8" back="-0.8 0 0.6"
           shape="laced" elbow="0.4" arc="-0.03 0 0"/>
    <left t="0.48" until="1.87" at="0.008 0.036 0.029" stroke="-0.009 0.012 0.01" rate="2.4"/>
    <right t="0.48" until="1.87" at="-0.008 0.021 0.036" stroke="0.009 0.012 0.01" rate="2.4"/>
    <left t="2" at="0.025 0.03 0.02"/>
    <right t="2" at="-0.035 0.014 0.025"/>
  </part>

  <!-- The fingers hook into each other, so that their backs rub on the opposite palms. -->
  <part name="backs-of-fingers" duration="2">
    <left t="0.45" on="both" at="0 0 -0.03" with="0 0.118 -0.034" fingers="-1 0 0.15" back="0 -0.8 0.6" shape="flat"
          elbow="0.5" arc="0.03 0.01 0"/>
    <right t="0.45" on="left" at="-0.02 0.106 -0.001" with="0 0.118 -0.034" fingers="0 -1 0" back="0 0 -1" shape="flat"
           elbow="0.8" arc="-0.03 -0.02 0"/>
    <left t="0.65" until="1.8" shape="hooked" stroke="0 0.009 0.007" rock="6" rate="2.2"/>
    <right t="0.65" until="1.8" at="-0.002 0.106 -0.04" shape="hooked" stroke="-0.012 0 0" rate="2.2"/>
    <left t="2" shape="flat"/>
    <right t="2" shape="flat"/>
  </part>

  <!-- The right fist turns about the left thumb. -->
  <part name="thumb" duration="2">
    <left t="0.36" until="2" on="both" at="0.07 0.015 0" fingers="0 0.8 1" back="0.3 1 -0.6" shape="thumb-out"
          elbow="0.4" stroke="0 0.006 0" rock="-8" rate="2" arc="-0.04 0.01 0"/>
    <right t="0.36" on="left" at="0.155 0.057 0.027" with="0 0.094 -0.029" fingers="-0.2 1 0" back="-0.14 0 1"
           shape="relaxed" elbow="0.5" arc="-0.04 0.02 0.01"/>
    <right t="0.54" until="1.85" at="0.123 0.042 0.011" shape="clasp" rock="32" rate="2"/>
    <right t="2" at="0.13 0.064 0.005"/>
  </part>

  <!-- The right fingertips circle in the left palm. -->
  <part name="fingertips" duration="2">
    <left t="0.42" until="2" on="both" at="0.03 -0.025 0" fingers="-0.35 0.25 1" back="0.6 -1 0.3" shape="flat"
          elbow="0.1" arc="0.02 -0.015 0"/>
    <right t="0.42" until="2" on="left" at="0.002 0.07 -0.015" with="fingertips" fingers="1 0.45 0.3" back="0.3 0 -1"
           shape="bunched" elbow="0.6" stroke="0.013 0 0" circle="0 0.016 0" rate="2.4" arc="-0.06 0.03 0"/>
  </part>
</parts>
