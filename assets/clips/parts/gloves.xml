<?xml version="1.0" encoding="UTF-8"?>
<parts version="1">
  <!-- The right hand draws a glove down over the raised left, which wears it from 1.05 s. -->
  <part name="glove-on" duration="1.5">
    <left t="0.5" until="1.5" on="body" at="0.06 1.2 0.34" fingers="-0.2 1 0.6" back="0.3 -0.5 1" shape="spread"
          arc="0.05 0 0.03"/>
    <right t="0.55" on="left" at="-0.065 0.17 -0.005" with="fingertips" fingers="1 0.2 -0.5" back="0.4 0 1"
           shape="pinch" elbow="0.5" arc="-0.06 0 0.03"/>
    <right t="1.05" at="-0.052 0.02 0" arc="-0.015 0 0"/>
    <right t="1.3" until="1.5" at="-0.044 -0.05 0"/>
    <prop kind="glove" t="0.15" until="1.05" on="right" at="0.02 0.17 -0.03" y="1 0.2 0" z="0 -0.4 1"/>
    <sound name="gloves" t="0.6" until="1.5"/>
  </part>

  <!-- The right hand peels the left's glove from the cuff, and it comes free at 0.75 s. -->
  <part name="glove-off" duration="1.2">
    <left t="0.4" on="body" at="0.04 1.13 0.33" fingers="-0.5 0.3 1" back="0.4 -1 0.4" shape="flat" arc="0.04 0 0.03"/>
    <left t="1" until="1.2" at="0.14 1.13 0.28" fingers="-0.2 0.3 1" shape="open"/>
    <right t="0.4" on="left" at="0 0.005 -0.032" with="fingertips" fingers="1 0.1 0.1" back="0 0 -1" shape="pinch"
           elbow="0.6" arc="-0.04 0.04 0.02"/>
    <right t="1" until="1.2" on="body" at="-0.2 1.24 0.42" fingers="0.3 0.3 1" back="-0.3 1 0" arc="0 0.02 0.03"/>
    <prop kind="glove" t="0.7" until="1.2" on="right" at="0.02 0.125 -0.06" y="0.3 -0.3 -1" z="0 1 0"/>
    <sound name="gloves" t="0.4" until="1.1"/>
  </part>
</parts>
