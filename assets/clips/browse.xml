<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands and looks, with the hands behind the back, where nobody can take them for a rub. -->
<clip version="1" duration="12" loops="yes">
  <left t="0" on="body" at="0.09 0.9 -0.26" fingers="-0.6 -1 -0.1" back="0 0 1" shape="relaxed" elbow="0.5"
        arc="0.12 0 -0.08"/>
  <right t="0" on="body" at="-0.09 0.9 -0.26" fingers="0.6 -1 -0.1" back="0 0 1" shape="relaxed" elbow="0.5"
         arc="-0.12 0 -0.08"/>
  <body t="0" until="4"/>
  <body t="6" until="9.5" bend="5" brow="0.3"/>
</clip>
