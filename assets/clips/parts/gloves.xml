<?xml version="1.0" encoding="UTF-8"?>
<parts version="1">
  <!-- The right hand draws a glove down over the raised left, which wears it from 1.05 s. -->
  <part name="glove-on" duration="1.5">
    <left t="0.5" on="body" at="0.07 1.19 0.33" fingers="-0.2 1 0.6" back="0.3 -0.5 1" shape="spread" arc="0.05 0 0.03"/>
    <left t="1.2" until="1.5" at="0.06 1.28 0.32" fingers="-0.25 1 0.45"/>
    <right t="0.55" on="left" at="-0.085 0.17 -0.005" with="fingertips" fingers="0.5 0.45 0.7" back="-0.8 0.2 0.5"
           shape="pinch" elbow="0.4" arc="-0.06 0 0.02"/>
    <right t="1.2" at="-0.052 0.005 0" fingers="0.55 0.1 0.8" back="-0.8 0.1 0.55" arc="-0.025 0 0"/>
    <right t="1.5" at="-0.1 -0.02 0"/>
    <prop kind="glove" t="0.2" until="1.05" on="right" at="0.02 0.15 -0.1" y="0.85 0.45 -0.15" z="-0.35 0.75 0.5"/>
    <sound name="gloves" t="0.6" until="1.5"/>
  </part>

  <!-- The right hand peels the left's glove from the cuff, and it comes free at 0.7 s. -->
  <part name="glove-off" duration="1.2">
    <left t="0.42" on="body" at="0.03 1.14 0.33" fingers="-0.45 0.3 1" back="0.5 -1 0.4" shape="flat" arc="0.06 0 0.05"/>
    <left t="1" until="1.2" at="0.15 1.14 0.28" fingers="-0.1 0.3 1" shape="open"/>
    <right t="0.42" on="left" at="0 0.01 -0.03" with="fingertips" fingers="1 0.3 -0.1" back="-0.1 0 -1" shape="pinch"
           elbow="0.4" arc="-0.05 0.04 0.05"/>
    <right t="1" until="1.2" on="body" at="-0.19 1.29 0.42" fingers="0.1 0.6 1" back="-0.3 1 0" elbow="0.1"
           arc="0 0.03 0.02"/>
    <prop kind="glove" t="0.7" until="1.2" on="right" at="0.02 0.125 -0.06" y="0.1 -0.5 -0.85" z="0 1 0"/>
    <sound name="gloves" t="0.4" until="1.1"/>
  </part>
</parts>
