<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs two fingers down the chart by the door. -->
<clip version="1" duration="1.5" stance="chart">
  <left t="0.58" on="chart" at="0 0.02 -0.002" with="fingertips" fingers="-0.1 0.75 1" back="0.1 1 -0.7"
        shape="two-fingers" touch="yes" arc="0 0 -0.05"/>
  <left t="0.95" at="0 -0.02 -0.002" touch="yes"/>
  <left t="1.5" on="rest" arc="0 0 -0.05"/>
  <look t="0" on="chart"/>
  <sound name="paper" t="0.55" until="1.05"/>
</clip>
