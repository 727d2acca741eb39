<?xml version="1.0" encoding="UTF-8"?>
<!-- Soap and water: wet, soap, WHO's steps, rinse, and dry with a paper towel. -->
<clip version="1" duration="40" stretch="6.2 27" stance="sink">
  <body t="1" until="3.4" bend="13"/>
  <body t="4.4" until="5.3" bend="13" twist="-6"/>
  <body t="6.2" until="32.6" bend="13"/>
  <body t="35.6" until="38.6" bend="4"/>
  <body t="40"/>
  <prop kind="water" t="0.6" until="32.6" on="spout" amount="0.6 0, 0.85 0.41"/>
  <sound name="tap" t="0.6" until="32.6"/>

  <both t="0" until="3.4" on="spout" at="0 -0.15 -0.02"/>
  <both t="5.6" until="27" on="spout" at="0 -0.125 -0.1"/>
  <both t="27.8" until="31.8" on="spout" at="0 -0.16 -0.02"/>
  <both t="32.5" until="33.3" on="spout" at="0 -0.14 -0.1"/>
  <both t="35.4" on="body" at="0 1.22 0.29"/>

  <!-- Wet. -->
  <left t="1.1" until="1.9" on="both" at="0.064 0 0" fingers="-0.25 0.1 1" back="0.5 -1 0" shape="cupped"
        arc="0 0.12 -0.09"/>
  <right t="1.1" until="1.9" on="both" at="-0.064 0 0" fingers="0.25 0.1 1" back="-0.5 -1 0" shape="cupped"
         arc="0 0.12 -0.09"/>
  <play part="palms" t="2" until="3.5"/>

  <!-- Soap. -->
  <left t="4.5" until="5.4" on="soap" at="0 -0.022 -0.012" fingers="0.25 -0.15 1" back="0.1 -1 0" touch="yes"
        arc="0 0 -0.04"/>
  <right t="4.3" until="5.5" on="both" at="-0.04 0 -0.02" fingers="0.3 0.3 1" back="-1 0.2 0" shape="relaxed"/>
  <prop kind="foam" t="4.7" until="6.1" on="left" at="0 0.068 -0.026" amount="4.7 0, 5.2 1"/>
  <sound name="dispenser" t="4.6" until="5.3"/>

  <play part="who-steps" t="5.7" until="27"/>
  <prop kind="lather" t="6.2" until="31" on="left" at="0 0.07 0" amount="6.2 0, 9 1, 28 1, 31 0"/>
  <prop kind="lather" t="6.2" until="31" on="right" at="0 0.07 0" amount="6.2 0, 9 1, 28 1, 31 0"/>

  <!-- Rinse, and shake off the drops. -->
  <play part="palms" t="27" until="29.2"/>
  <left t="29.7" until="30.5" on="both" at="0.064 0 0" fingers="-0.25 0.1 1" back="0.5 -1 0" arc="0.03 0 0"/>
  <right t="29.7" until="30.5" on="both" at="-0.064 0 0" fingers="0.25 0.1 1" back="-0.5 -1 0" shape="cupped"
         arc="-0.02 0 0"/>
  <play part="palms" t="30.6" until="32"/>
  <left t="32.5" until="33.2" at="0.1 0 0" fingers="-0.1 -0.2 1" back="0.6 1 0" shape="open" rock="22" rate="3.5"/>
  <right t="32.5" until="33.2" at="-0.1 0 0" fingers="0.1 -0.2 1" back="-0.6 1 0" shape="open" rock="22" rate="3.5"/>

  <!-- Dry. -->
  <left t="34" until="35" on="body" at="0.13 1.14 0.28" fingers="-0.3 0.3 1" back="1 0 0" shape="relaxed"/>
  <right t="34.1" until="34.4" on="towel" with="fingertips" fingers="-0.2 0.5 1" back="-0.2 1 -0.4" shape="pinch"
         touch="yes"/>
  <right t="35" at="0.1 -0.08 -0.14" fingers="0.1 0.2 1"/>
  <prop kind="towel" t="34.4" until="35.4" on="right" at="0.02 0.1 -0.15" y="0 0.25 1" z="0 1 0" amount="0.05"/>
  <sound name="towel" t="34.3" until="35.2"/>
  <left t="35.6" until="37" on="both" at="0.013 0 0" fingers="-0.1 0.5 1" back="1 0 0" shape="flat"
        stroke="0 0.008 0.016" rate="2" arc="0.02 0 0"/>
  <right t="35.6" until="37" on="both" at="-0.013 0 0" with="palm" fingers="0.1 0.3 1" back="-1 0 0" shape="flat"
         stroke="0 -0.008 -0.016" rate="2" arc="-0.03 0 0"/>
  <left t="37.4" until="38.6" at="0 -0.025 0" fingers="-0.5 0.1 1" back="0 1 0" arc="0.06 -0.025 0"/>
  <right t="37.4" until="38.6" on="left" at="0 0.06 0.034" fingers="-1 0.7 0" back="0 0 1" stroke="0 0.03 0"
         arc="-0.05 0.04 0"/>
  <prop kind="towel" t="35.4" until="39.6" on="right" at="0 0.08 -0.03" amount="35.4 0.1, 38.6 0.4, 39.1 1"/>
  <sound name="paper" t="35.6" until="39"/>
  <left t="39.6" on="rest" arc="0.08 0.09 -0.07"/>
  <right t="39.1" on="body" at="-0.24 1.14 0.2" fingers="0 0.2 1" back="-1 0.4 0" shape="fist" arc="0 0.02 0"/>
  <right t="40" on="rest" arc="-0.02 0.04 -0.06"/>
  <marker name="clean" t="38.6"/>

  <look t="0" on="spout"/>
  <look t="0.9" on="both"/>
  <look t="3.4" on="soap"/>
  <look t="5.5" on="both"/>
  <look t="33.2" on="towel"/>
  <look t="34.9" on="both"/>
  <look t="39" on="rest"/>
</clip>
