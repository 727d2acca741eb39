<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of every ward. docs/interior.md explains each attribute. Strong colours are for clinical signals. -->
<interior version="1">
  <day room-level="0.66" work-level="0.69" panel="2.1 2.08 2.04" downlight="150 130 102" bed-light="6 5.1 3.9"
       sky="2.6 2.8 3.15" sun="3.8 3.3 2.6"/>
  <night room-level="0.21" work-level="0.3" panel="0.36 0.33 0.29" downlight="150 115 72" bed-light="13 9.6 5.6"
         sky="0.1 0.17 0.38" sun="0 0 0"/>

  <!-- Each placed room takes one of these. -->
  <scheme wall="B7D6D5" bold="5BA3AD" blanket="80B0BE" seat="D2AE80" curtain="B4D4DB"/>
  <scheme wall="C2D3E8" bold="6C96C6" blanket="A3C4B4" seat="819FBC" curtain="C4D4EA"/>
  <scheme wall="CBDCC3" bold="7EAD80" blanket="9CB9D4" seat="CDB67E" curtain="CEDDC3"/>
  <scheme wall="EFE0C0" bold="DDB268" blanket="8FB8A8" seat="76A3A6" curtain="EADFC6"/>
  <scheme wall="D6D0E4" bold="968CBE" blanket="A7B5D8" seat="9CB39A" curtain="D6D1E5"/>
  <scheme wall="EFD6CA" bold="D8937E" blanket="8CB5B8" seat="8B9CB3" curtain="EAD8CF"/>

  <notice>Visiting</notice>
  <notice>Your team</notice>
  <notice>Meal times</notice>
  <notice>Falls</notice>
  <notice>Flu jabs</notice>
  <notice>Quiet hours</notice>
  <notice>Feedback</notice>

  <material name="paint" colour="F2F2F1"/>
  <material name="accent-wall" tint="wall"/>
  <material name="bold" tint="bold" gloss="0.2"/>
  <material name="dado" colour="BBD7D7"/>
  <material name="skirting" colour="6A949A" gloss="0.2"/>
  <material name="frame" colour="97A2A9" gloss="0.25"/>
  <material name="ceiling" colour="EEEFF0" lift="0.5" pattern="tiles" repeat="0.6"/>
  <material name="soffit" colour="F2F2F2" lift="0.62"/>
  <material name="fitting" colour="DDDDDD" lift="0.4"/>
  <material name="lamp" colour="FFFEFA" glows="true"/>
  <material name="blind" colour="E9E2D4" lift="0.7"/>
  <material name="corridor-floor" colour="D0CEC8" pattern="vinyl" repeat="0.8"/>
  <material name="border" colour="72A0A7"/>
  <material name="station-floor" colour="B0C6C7"/>
  <material name="room-floor" colour="BFBCB6" pattern="vinyl" repeat="0.8"/>
  <material name="utility-floor" colour="AEBCC2" pattern="vinyl" repeat="0.8"/>
  <material name="lounge-floor" colour="CDBBA2" pattern="wood" repeat="1.8"/>
  <material name="wall-cut" colour="39474F" glows="true"/>
  <material name="core-cut" colour="C3CCD0" glows="true"/>
  <material name="glass-cut" colour="B5DCF2" glows="true"/>

  <material name="oak" colour="DCC19F" gloss="0.2" pattern="wood" repeat="0.9"/>
  <material name="white" colour="EFF0EF" gloss="0.35"/>
  <material name="ceramic" colour="E6E9EB" gloss="0.5"/>
  <material name="grey" colour="B4BABE" gloss="0.35"/>
  <material name="slate" colour="56626B" gloss="0.3"/>
  <material name="rubber" colour="2B2F33" gloss="0.3"/>
  <material name="steel" colour="C4C9CE" gloss="0.8"/>
  <material name="chrome" colour="C9CED4" gloss="1" lift="0.4"/>
  <material name="clear" colour="CFE2E8" gloss="0.7" lift="0.2"/>
  <material name="splashback" colour="93C0C5" gloss="0.3"/>
  <material name="felt" colour="7C939D"/>
  <material name="card" colour="CFB48C"/>
  <material name="soil" colour="4A3D33"/>
  <material name="linen" colour="E4E7ED" thin="true"/>
  <material name="blanket" tint="blanket" pattern="weave" repeat="0.2" thin="true"/>
  <material name="seat" tint="seat" gloss="0.15" pattern="weave" repeat="0.16"/>
  <material name="curtain" tint="curtain" lift="0.2" thin="true"/>
  <material name="leaf" colour="4C7D45" lift="0.25" thin="true"/>
  <material name="young-leaf" colour="6C9C56" lift="0.25" thin="true"/>
  <material name="nitrile" colour="9464F4" thin="true"/>
  <material name="teal" colour="3F8590" gloss="0.25"/>
  <material name="blue" colour="3C7CC0" gloss="0.35"/>
  <material name="green" colour="3E9B62" gloss="0.3"/>
  <material name="yellow" colour="F0C531" gloss="0.35"/>
  <material name="orange" colour="EC9440" gloss="0.3"/>
  <material name="red" colour="CF4638" gloss="0.4"/>
  <material name="pink" colour="E88FA6" lift="0.2"/>
</interior>
