<?xml version="1.0" encoding="UTF-8"?>
<!-- Aseptic tasks. Each begins with the task itself, so that one action serves for moments 1 and 2. See docs/activities.md. -->
<activities version="1">
  <activity id="venepuncture" title="taking blood" stance="bedside" gloves="true" roles="nurse doctor other">
    <state trigger="proximity" within="3">
      <say>
        <line>I need to take some blood.</line>
        <line>I have come for a blood sample.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="venepuncture"><touch event="aseptic+fluid"/></play>
    </state>
    <state trigger="time" after="4.6">
      <say>
        <line>Sharp scratch now.</line>
        <line>Keep still. Small scratch.</line>
      </say>
    </state>
    <state trigger="time" after="6.6">
      <say who="patient">
        <line>Is that all you need?</line>
        <line>I never like to look.</line>
      </say>
    </state>
    <state trigger="time" after="2.6">
      <say>
        <line>Just the one tube.</line>
        <line>All done now.</line>
      </say>
    </state>
  </activity>

  <activity id="finger-prick" title="testing blood sugar" stance="bedside" gloves="true" roles="nurse auxiliary">
    <state trigger="proximity" within="3">
      <say>
        <line>Time to check your blood sugar.</line>
        <line>May I have a finger for your sugar test?</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="finger-prick"><touch event="aseptic+fluid"/></play>
    </state>
    <state trigger="time" after="1.4">
      <say>
        <line>Just a little prick.</line>
        <line>A quick click now.</line>
      </say>
    </state>
    <state trigger="time" after="7">
      <say>
        <line>Five point six. That is fine.</line>
        <line>Your sugar is just right.</line>
      </say>
    </state>
  </activity>

  <activity id="iv-flush" title="flushing a cannula" stance="bedside" roles="nurse doctor">
    <state trigger="proximity" within="3">
      <say>
        <line>I need to flush your cannula.</line>
        <line>Just some saline through your line.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="iv-flush"><touch event="aseptic"/></play>
    </state>
    <state trigger="time" after="5.6">
      <say>
        <line>Any stinging?</line>
        <line>It may feel cold.</line>
      </say>
    </state>
    <state trigger="time" after="2.2">
      <say who="patient">
        <line>No, only cold.</line>
        <line>Yes, it does a bit.</line>
      </say>
    </state>
  </activity>

  <activity id="dressing" title="changing a dressing" stance="bedside" gloves="true" roles="nurse doctor">
    <state trigger="proximity" within="3">
      <say>
        <line>Your wound needs a fresh dressing.</line>
        <line>I have come to dress your arm.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="dressing"><touch event="aseptic+fluid"/></play>
    </state>
    <state trigger="time" after="3">
      <say who="patient">
        <line>How does it look?</line>
        <line>That stings a little.</line>
      </say>
    </state>
    <state trigger="time" after="2.4">
      <say>
        <line>It is healing nicely.</line>
        <line>Nearly clean. Now the bandage.</line>
      </say>
    </state>
  </activity>

  <activity id="urine-bag" title="emptying a urine bag" stance="drain" gloves="true" roles="nurse auxiliary">
    <state trigger="proximity" within="2.5">
      <say>
        <line>I will just empty your catheter bag.</line>
        <line>Your urine bag is nearly full.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="urine-bag"><touch event="aseptic+fluid"/></play>
    </state>
    <state trigger="time" after="12.2">
      <say>
        <line>Four hundred mils. Good.</line>
        <line>Keep drinking plenty.</line>
      </say>
    </state>
  </activity>
</activities>
