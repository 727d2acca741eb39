<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of every ward. docs/interior.md explains each attribute. Strong colours are for clinical signals. -->
<interior version="1">
  <day room-level="0.66" work-level="0.66" panel="2.1 2.08 2.04" downlight="150 130 102" bed-light="6 5.1 3.9"
       sky="2.6 2.8 3.15" sun="3.8 3.3 2.6"/>
  <night room-level="0.17" work-level="0.25" panel="0.42 0.4 0.38" downlight="150 115 72" bed-light="13 9.6 5.6"
         sky="0.1 0.17 0.38" sun="0 0 0"/>

  <!-- Each placed room takes one of these. -->
  <scheme wall="B2D4D3" bold="4F9DA8" blanket="6FA9BA" seat="D2A56E" curtain="B4D6DD"/>
  <scheme wall="BDD0E8" bold="5C8CC4" blanket="E3C27E" seat="6C93B8" curtain="C8D8EE"/>
  <scheme wall="C6DABB" bold="72A873" blanket="8FB4D6" seat="D9B860" curtain="D3E3C6"/>
  <scheme wall="F0DDB4" bold="E0AE55" blanket="86B5A2" seat="5F9A9E" curtain="F2E6C8"/>
  <scheme wall="D3CBE4" bold="8E82BC" blanket="9FB0DC" seat="8FAE8C" curtain="DDD7EC"/>
  <scheme wall="F0CFC0" bold="DB8870" blanket="7FB0B4" seat="7C92AE" curtain="F3DED3"/>

  <notice>Visiting</notice>
  <notice>Your team</notice>
  <notice>Meal times</notice>
  <notice>Falls</notice>
  <notice>Flu jabs</notice>
  <notice>Quiet hours</notice>
  <notice>Feedback</notice>

  <material name="paint" colour="F1F1EF"/>
  <material name="accent-wall" tint="wall"/>
  <material name="bold" tint="bold" gloss="0.2"/>
  <material name="dado" colour="BBD7D7"/>
  <material name="skirting" colour="6A949A" gloss="0.2"/>
  <material name="frame" colour="97A2A9" gloss="0.25"/>
  <material name="ceiling" colour="F0F0EE" lift="0.5" pattern="tiles" repeat="0.6"/>
  <material name="soffit" colour="F0F0EE" lift="0.48"/>
  <material name="fitting" colour="DDDDDD" lift="0.55"/>
  <material name="lamp" colour="FFFEFA" glows="true"/>
  <material name="blind" colour="E9E2D4" lift="0.7"/>
  <material name="corridor-floor" colour="D3D2CD" pattern="vinyl" repeat="0.8"/>
  <material name="border" colour="72A0A7"/>
  <material name="station-floor" colour="D8C6AA"/>
  <material name="room-floor" colour="C5C1B9" pattern="vinyl" repeat="0.8"/>
  <material name="utility-floor" colour="AEBCC2" pattern="vinyl" repeat="0.8"/>
  <material name="lounge-floor" colour="CDB89B" pattern="vinyl" repeat="0.8"/>
  <material name="wall-cut" colour="39474F" glows="true"/>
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
