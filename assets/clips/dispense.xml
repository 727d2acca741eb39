<?xml version="1.0" encoding="UTF-8"?>
<!-- A dose of hand rub. It ends with the hand held out, which is where a rub takes over. -->
<clip version="1" duration="1.5" stance="dispenser">
  <right t="0.58" until="1.08" on="nozzle" at="-0.004 -0.019 -0.017" fingers="1 -0.28 0.9" back="-0.1 -1 -0.1" shape="cupped"
         touch="yes" arc="0 0 -0.03"/>
  <right t="1.5" on="body" at="-0.11 1.15 0.28" fingers="0.55 0.05 1" back="-0.3 -1 0"/>
  <left t="0.7" on="rest"/>
  <left t="1.5" on="body" at="0.15 1.13 0.26" fingers="-0.45 0.3 1" back="1 0.2 0" shape="open" arc="0.03 0 0"/>
  <prop kind="foam" t="0.65" on="right" at="0 0.068 -0.026" amount="0.65 0, 1 1"/>
  <look t="0" on="nozzle"/>
  <look t="1.1" on="right"/>
  <sound name="dispenser" t="0.58" until="1.2"/>
</clip>
