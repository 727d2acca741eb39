<?xml version="1.0" encoding="UTF-8"?>
<!-- Crouches at the catheter bag, drains it into a jug, then stands and reads the measure. -->
<clip version="1" duration="16" stretch="4 9" stance="drain" twin="urine-bag-patient">
  <prop kind="jug" t="0.3" until="15.7" grows="0.3 0.3" on="right" at="0 0.09 -0.035" with="0 0.12 -0.11" level="yes"
        z="0.5 0 1" amount="3.6 0, 9.2 1"/>
  <prop kind="catheter" t="3.6" until="9.2" on="drain">
    <end on="right" at="0 0.09 -0.035" with="0 0.1 -0.11" level="yes" z="0.5 0 1"/>
  </prop>

  <right t="1" on="body" at="-0.2 1.16 0.3" fingers="0.15 0.15 1" back="-1 0 0.15" shape="clasp" arc="-0.03 0 0"/>
  <right t="2.8" until="10" on="drain" at="-0.05 -0.12 -0.1" with="0 0.09 -0.035" fingers="0.3 -0.6 0.8"
         back="-1 0 0.35" elbow="0.2"/>
  <right t="11.2" on="body" at="-0.2 1.16 0.3" with="palm" fingers="0.15 0.15 1" back="-1 0 0.15" arc="0 0 -0.05"/>
  <right t="12.3" until="14" at="-0.15 1.47 0.33" fingers="0.25 0.7 0.7"/>
  <right t="16" on="rest" arc="-0.05 0 0.03"/>

  <left t="1.2" on="rest"/>
  <left t="3" until="9.7" on="drain" at="0 0.015 0" with="fingertips" fingers="-0.45 -0.3 0.85" back="0.7 0.7 0.5"
        shape="pinch" elbow="0.3" touch="yes" arc="0.06 0.1 -0.03"/>
  <left t="11.4" on="rest" arc="0.06 0.1 -0.03"/>

  <body t="0.9"/>
  <body t="2.7" until="10" bend="35" crouch="1" brow="-0.3"/>
  <body t="11.6" until="14" brow="-0.3"/>
  <body t="16"/>
  <look t="0.4" on="drain"/>
  <look t="11" on="right"/>
  <look t="14" on="rest"/>
  <sound name="tap" t="3.6" until="9.2"/>
</clip>
