<?xml version="1.0" encoding="UTF-8"?>
<!-- Care that touches intact skin or clothes: moment 1 before it, and 4 after. See docs/activities.md. -->
<activities version="1">
  <activity id="auscultation" title="listening to the chest" stance="bedside" roles="nurse doctor">
    <state trigger="proximity" within="3">
      <say>
        <line>May I listen to your chest?</line>
        <line>I would like to hear your lungs.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="auscultation"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="3.2">
      <say>
        <line>Deep breath in. And out.</line>
        <line>Breathe in slowly. And again.</line>
      </say>
    </state>
    <state trigger="time" after="7.4">
      <say>
        <line>That sounds clear.</line>
        <line>Much better than yesterday.</line>
      </say>
    </state>
  </activity>

  <activity id="blood-pressure" title="taking blood pressure" stance="bedside" roles="nurse auxiliary doctor">
    <state trigger="proximity" within="3">
      <say>
        <line>Time for your blood pressure.</line>
        <line>May I have your arm for the cuff?</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="blood-pressure"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="4.4">
      <say>
        <line>It will squeeze for a moment.</line>
        <line>This will feel tight.</line>
      </say>
    </state>
    <state trigger="time" after="8.2">
      <say>
        <line>One twenty over eighty.</line>
        <line>A little high, but better.</line>
      </say>
    </state>
  </activity>

  <activity id="sit-up" title="helping the patient to sit up" stance="bedside" roles="nurse auxiliary other">
    <state trigger="proximity" within="3">
      <say>
        <line>Let us sit you up for a moment.</line>
        <line>Shall we try sitting up?</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="sit-up"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="1.4">
      <say>
        <line>Pull on my hand. Up you come.</line>
        <line>On three. One, two, three.</line>
      </say>
    </state>
    <state trigger="time" after="4.2">
      <say who="patient">
        <line>Oh, that is better.</line>
        <line>I feel a little dizzy.</line>
      </say>
    </state>
    <state trigger="time" after="3">
      <say>
        <line>And gently back down.</line>
        <line>Then let us lie you back.</line>
      </say>
    </state>
  </activity>

  <activity id="reposition" title="turning the patient" stance="bedside"
            roles="nurse auxiliary" helper="reposition-helper">
    <state trigger="proximity" within="3">
      <say>
        <line>We have come to turn you.</line>
        <line>Time to change your position.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="reposition"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="1.2">
      <say>
        <line>Ready, steady, roll.</line>
        <line>Over towards me. Ready, roll.</line>
      </say>
    </state>
    <state trigger="time" after="10.4">
      <say who="patient">
        <line>That is much more comfortable.</line>
        <line>Thank you both.</line>
      </say>
    </state>
  </activity>

  <activity id="reposition-helper" title="helping to turn the patient" stance="bedside-left"
            roles="nurse auxiliary">
    <state trigger="location">
      <play clip="reposition-helper"><touch event="patient"/></play>
    </state>
    <state trigger="time" after="6.4">
      <say>
        <line>Pillow going in behind you.</line>
        <line>Just a pillow for your back.</line>
      </say>
    </state>
  </activity>
</activities>
