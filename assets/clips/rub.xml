<?xml version="1.0" encoding="UTF-8"?>
<!-- An alcohol hand rub. It moves the arms alone, so it goes on while walking and talking. -->
<clip version="1" duration="20" stretch="1.2 19.4">
  <both t="0" on="body" at="0 1.19 0.32"/>
  <play part="who-steps" t="0" until="19.4"/>
  <left t="20" on="rest" arc="0.05 0 0.03"/>
  <right t="20" on="rest" arc="-0.05 0 0.03"/>

  <look t="0" on="both"/>
  <look t="2.2" on="rest"/>
  <look t="11.8" on="both"/>
  <look t="13.4" on="rest"/>
  <sound name="rub" t="0.5" until="19.4"/>
  <marker name="clean" t="19.4"/>
</clip>
