<?xml version="1.0" encoding="UTF-8"?>
<!--
  What visitors and walking patients do and say. The simulation asks for these by id. None of it is care, so nothing is
  touched. The answer (who="patient") comes from whoever is spoken to.
-->
<activities version="1">
  <activity id="visitor-greet" title="greeting a patient">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>Hello, you. How are you feeling?</line>
        <line>There you are! You look brighter.</line>
        <line>Sorry I am late. The bus was slow.</line>
        <line>I hope this is a good time.</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>All the better for seeing you.</line>
        <line>I slept well, for once.</line>
        <line>I was not going anywhere.</line>
        <line>Of course. Come in.</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-chat" title="chatting with a patient">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>What did the doctor say?</line>
        <line>Everyone at home sends their love.</line>
        <line>How is the food?</line>
        <line>I have watered your tomatoes.</line>
        <line>The dog keeps waiting at the door.</line>
        <line>Shall I bring your glasses next time?</line>
        <line>Are they looking after you?</line>
        <line>It has not stopped raining all day.</line>
        <line>Have you been out of bed yet?</line>
        <line>The children made you a card.</line>
        <line>Do not worry about the bills.</line>
        <line>Your sister rang last night.</line>
        <line>Does it still hurt?</line>
        <line>We won on Saturday.</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>A few more days, she thinks.</line>
        <line>Give them mine.</line>
        <line>The soup is not bad.</line>
        <line>Not too much, I hope.</line>
        <line>Poor old thing.</line>
        <line>Yes, and the crossword.</line>
        <line>They are very kind.</line>
        <line>I have been watching it.</line>
        <line>As far as the window.</line>
        <line>Put it where I can see it.</line>
        <line>Thank you. I was, a little.</line>
        <line>What did she want?</line>
        <line>Less than yesterday.</line>
        <line>And I missed it!</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-farewell" title="saying goodbye">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>I had better let you rest.</line>
        <line>See you tomorrow, then.</line>
        <line>Ring if you need anything.</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>Thank you for coming.</line>
        <line>Mind how you go.</line>
        <line>I will. Goodbye.</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-remark" title="remarking on something">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>Have you seen this?</line>
        <line>Look at that, there.</line>
        <line>What do you make of it?</line>
        <line>That is new to me.</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>I was just looking.</line>
        <line>Oh, yes.</line>
        <line>I am not sure yet.</line>
        <line>To me too.</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-gossip" title="talking with family">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>It is good to sit down.</line>
        <line>When does the parking run out?</line>
        <line>Who is coming tomorrow?</line>
        <line>Shall we ring home?</line>
        <line>Have you eaten?</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>It has been a long day.</line>
        <line>We have an hour yet.</line>
        <line>I can, after work.</line>
        <line>In a minute.</line>
        <line>Only a sandwich.</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-ask" title="asking at the station">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>Excuse me, when does visiting end?</line>
        <line>Is there somewhere to get a drink?</line>
        <line>Could I speak to a doctor today?</line>
        <line>May I bring in some fruit?</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say who="patient">
        <line>There is no hurry yet.</line>
        <line>There is a machine for visitors.</line>
        <line>I will ask for you.</line>
        <line>Yes, that is fine.</line>
      </say>
    </state>
  </activity>

  <activity id="visitor-browse" title="looking at something">
    <state trigger="location">
      <play clip="browse" least="3" most="60"/>
    </state>
  </activity>

  <activity id="visitor-buy" title="buying a drink">
    <state trigger="location">
      <play clip="buy"/>
    </state>
  </activity>

  <activity id="patient-stroll" title="walking with a drip stand">
    <state trigger="location">
      <play clip="drip-stand" least="3" most="3600"/>
    </state>
  </activity>
</activities>
