<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="4">
  <play part="glove-on" t="0" until="1.5"/>
  <play part="glove-on" t="1.5" until="3" mirror="yes"/>
  <gloves go="on" left="1.05" right="2.55"/>
  <left t="3.35" on="body" at="0.15 1.25 0.31" fingers="0 1 0.4" back="0.4 -0.4 1" shape="spread" arc="0.02 0 0"/>
  <right t="3.35" on="body" at="-0.15 1.25 0.31" fingers="0 1 0.4" back="-0.4 -0.4 1" shape="spread"/>
  <left t="4" on="rest" arc="0 0.03 0"/>
  <right t="4" on="rest" arc="0 0.03 0"/>
  <look t="0" on="both"/>
  <look t="3.4" on="rest"/>
</clip>
