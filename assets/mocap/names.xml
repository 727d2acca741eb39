<?xml version="1.0" encoding="UTF-8"?>
<!-- Which markers (TRC) and bones (BVH) belong to which limb. Case and punctuation do not count. At the end of
     a name, # is any number or none, and * is anything. docs/mocap.md has the rest. -->
<names version="1">
  <side suffix="_l" words="l left lt"/>
  <side suffix="_r" words="r right rt"/>

  <limb name="head" bones="Head Skull Neck"
        markers="Head* LFHD RFHD LBHD RBHD ARIEL TopHead FrontHead RearHead BackHead Forehead LHead* RHead*
                 LTemple RTemple LEar REar LAH RAH LPH RPH SGL Nose"/>
  <limb name="chest" bones="Thorax UpperChest Chest2 Spine3 Spine2 Spine1 Chest Torso Spine"
        markers="C7 CV7 T# TV# CLAV STRN Stern* IJ SJN SXS XIPH* PX MAI RBAK LBAK Offset LClavicle RClavicle
                 LCLAV RCLAV Thorax* Torso* Trunk* Chest* BackTop BackLeft BackRight TopSpine Neck"
        spares="LSHO RSHO LACR* RACR* LShoulder RShoulder LCAJ RCAJ LAC RAC LSAE RSAE"/>
  <limb name="pelvis" bones="Hips Hip Pelvis Root"
        markers="LASI RASI LPSI RPSI LASIS RASIS LPSIS RPSIS ASISL ASISR PSISL PSISR LIAS RIAS LIPS RIPS LFWT RFWT
                 LBWT RBWT LMWT RMWT SACR* VSacral S2 Pelvis* LIC RIC Waist*"
        spares="LHip RHip LGTR RGTR LGTRO RGTRO"/>

  <limb name="upper_arm" sided="yes" bones="UpperArm UpArm Arm Humerus Shldr ShldrBend Shoulder"
        markers="UA# UPA# UPA* UArm* UpperArm* Arm# Bicep* Tricep* HUM# Humerus* ELB# Elbow* MedElbow LatElbow LEL MEL
                 HLE HME LELB MELB"
        spares="SHO ACR* Shoulder CAJ AC SAE"/>
  <limb name="forearm" sided="yes" bones="ForeArm LowArm LowerArm Radius ForearmBend Elbow"
        markers="FA# FAsuperior FAradius FAulna FRM# FRA FArm* Forearm* LowerArm* WRA WRB WRI WRE IWR OWR Wrist* RSP USP
                 Radius Ulna"
        spares="ELB# Elbow* MedElbow LatElbow LEL MEL HLE HME LELB MELB"/>
  <limb name="hand" sided="yes" bones="Hand Wrist"
        markers="FIN# Finger* Hand* HND# HM# MC# MCP# IHAND OHAND Thumb THM Pinky"
        spares="FAradius FAulna WRA WRB WRI WRE IWR OWR Wrist* RSP USP Radius Ulna"/>

  <limb name="thigh" sided="yes" bones="UpLeg UpperLeg Thigh Femur ThighBend Hip"
        markers="TH# THI# THIA THAP THAD Thigh* FThigh KNE# Knee* KNM MKN MKNE MedKnee LatKnee LFC MFC FLE FME"
        spares="GTR GTRO Troc* FTC Hip"/>
  <limb name="shank" sided="yes" bones="LowLeg LowerLeg Shin Calf Tibia Shank Leg Knee"
        markers="SH# SK# SHN# TB# TIB# TIBA TIAP TIAD Tibia* Shank* Shin* TTC FAX ANK# Ankle* ANM MANK MED MedAnkle
                 LatAnkle LMAL MMAL FAL TAM"
        spares="KNE# Knee* KNM MKN MKNE MedKnee LatKnee LFC MFC FLE FME"/>
  <limb name="foot" sided="yes" bones="Foot Ankle"
        markers="HEE Heel* CAL FCC TOE# Toe* MT# FM# FMH SMH VMH Meta* Midfoot* Forefoot* Foot*"
        spares="ANK# Ankle* ANM MANK MED MedAnkle LatAnkle LMAL MMAL FAL TAM"/>

  <!-- These pose a clip where a joint was not found, and tell which way a hand faces. The fit never uses them. -->
  <landmark name="shoulder" sided="yes" markers="SHO ACR* Shoulder CAJ AC SAE"/>
  <landmark name="elbow" sided="yes" markers="ELB# Elbow* MedElbow LatElbow LEL MEL HLE HME LELB MELB"/>
  <landmark name="wrist" sided="yes" markers="FAradius FAulna WRA WRB WRI WRE IWR OWR Wrist* RSP USP Radius Ulna"/>
  <landmark name="thumb" sided="yes" markers="FAradius WRA IWR RSP Radius WristRad* Thumb THM"
            bones="HandThumb1 Thumb Thumb1 Thumb01 Finger0"/>
  <landmark name="hip" sided="yes" markers="GTR GTRO Troc* FTC Hip" spares="ASI ASIS IAS FWT PSI PSIS IPS BWT"/>
  <landmark name="ankle" sided="yes" markers="ANK# Ankle* ANM MANK MED MedAnkle LatAnkle LMAL MMAL FAL TAM"/>
</names>
