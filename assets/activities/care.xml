<?xml version="1.0" encoding="UTF-8"?>
<!-- The care that a scenario can choose from. See docs/activities.md. -->
<activities version="1">
  <activity id="pulse" title="taking a pulse" stance="bedside">
    <state trigger="proximity" within="3">
      <say>
        <line>Hello. May I check your pulse?</line>
        <line>I have come to take your pulse.</line>
        <line>Could I borrow your wrist, please?</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="pulse"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="6">
      <say>
        <line>Nice and steady.</line>
        <line>That is just right.</line>
        <line>All fine. Thank you.</line>
      </say>
    </state>
  </activity>

  <activity id="handshake" title="shaking hands" stance="bedside">
    <state trigger="proximity" within="2.5">
      <say>
        <line>Hello. I am looking after you today.</line>
        <line>Hello again. How are you?</line>
        <line>Hello. We have not met yet.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="handshake"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="1.4">
      <say who="patient">
        <line>Nice to meet you.</line>
        <line>Better, thank you.</line>
        <line>Pleased to meet you.</line>
      </say>
    </state>
  </activity>

  <activity id="injection" title="giving an injection" stance="bedside" gloves="true" roles="nurse doctor">
    <state trigger="proximity" within="3">
      <say>
        <line>It is time for your injection.</line>
        <line>I have your injection here.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="injection"><touch event="aseptic+fluid"/></play>
      <say>
        <line>Just a small scratch.</line>
        <line>Keep your arm nice and loose.</line>
      </say>
    </state>
    <state trigger="time" after="6.5">
      <say who="patient">
        <line>That was not too bad.</line>
        <line>I hardly felt it.</line>
      </say>
    </state>
  </activity>

  <activity id="typing" title="typing at the bedside computer" stance="computer">
    <state trigger="proximity" within="1.5">
      <say>
        <line>I will just update your notes.</line>
        <line>Let me check your chart.</line>
        <line>I need to look something up.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="typing" least="4" most="45"><touch event="object"/></play>
    </state>
  </activity>

  <activity id="footboard" title="resting a hand on the bed" stance="bed-foot">
    <state trigger="location">
      <play clip="footboard"><touch event="object"/></play>
      <say>
        <line>Are you comfortable?</line>
        <line>Everything all right here?</line>
      </say>
    </state>
  </activity>
</activities>
