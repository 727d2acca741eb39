<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="3">
  <play part="glove-off" t="0.1" until="1.3"/>
  <play part="glove-off" t="1.3" until="2.4" mirror="yes"/>
  <gloves go="off" left="0.85" right="1.99"/>
  <left t="3" on="rest"/>
  <right t="3" on="rest"/>
  <look t="0" on="both"/>
  <look t="2.4" on="rest"/>
</clip>
