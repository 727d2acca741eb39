<?xml version="1.0" encoding="UTF-8"?>
<!-- The hands stay well apart, so that no gesture can be taken for a rub. -->
<clip version="1" duration="11" loops="yes" twin="talk-patient">
  <right t="0" until="1.6" on="body" at="-0.22 1.13 0.3" fingers="-0.25 0.2 1" back="-0.7 -0.7 0" shape="open"
         stroke="0 0.014 0.005" rock="5" rate="1.3" arc="0 0.04 -0.03"/>
  <right t="2.3" until="3.4" at="-0.3 1.16 0.28" fingers="-0.6 0.25 1" back="-0.3 -1 0" stroke="0 0.008 0" rate="1.1"/>
  <right t="4.4" until="5.8" on="rest" arc="0 0.04 -0.03"/>
  <right t="6.7" until="8.4" on="body" at="-0.24 1.13 0.29" fingers="-0.35 0.2 1" back="-0.5 -1 0"
         stroke="-0.012 0.01 0" rate="0.9" arc="0 0.04 -0.03"/>
  <right t="9.2" until="10.3" at="-0.18 1.17 0.3" fingers="0.1 0.5 1" back="-1 0 0" shape="relaxed"
         stroke="0 0.016 0" rock="6" rate="1.5"/>
  <left t="0" until="5.9" on="rest"/>
  <left t="6.8" until="8.3" on="body" at="0.24 1.12 0.28" fingers="0.35 0.2 1" back="0.5 -1 0" shape="open"
        stroke="0.012 0.01 0" rate="0.9" arc="0 0.04 -0.03"/>
  <left t="9.3" on="rest" arc="0 0.04 -0.03"/>
  <body t="0" until="3.4" twist="3" bend="2" smile="0.3"/>
  <body t="4.6" until="5.8"/>
  <body t="6.8" until="8.3" twist="-2" brow="0.5"/>
  <body t="9.4" twist="2" smile="0.5"/>
</clip>
