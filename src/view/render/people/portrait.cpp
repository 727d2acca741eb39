#include "view/render/people/portrait.h"

namespace wardsim {
namespace {

void draw_person(const Portrait& portrait, const people::PeopleArt& art, DrawList& list) {
  const Figure& figure = portrait.figure;
  const Physique& physique = portrait.look.physique;
  const Pose& pose = portrait.pose;
  FigureUniforms& uniforms = list.begin_figure();
  for (std::size_t bone = 0; bone < pose.bones.size(); ++bone)
    uniforms.bones[bone] = dual_quaternion_of(pose.bones[bone], physique.scale());
  uniforms.scale = glm::vec4(physique.scale());
  uniforms.morphs = {pose.face.blink, pose.face.mouth_open, pose.face.smile, pose.face.brow};
  uniforms.palette = people::palette_of(portrait.look.colours, figure.gloves);
  uniforms.light = portrait.light;

  const people::Costume& costume = art.costume(figure.look, portrait.detail, figure.gown);
  if (costume.head) list.draw(*costume.head, Shading::Morphing);
  for (const Side side : kSides) {
    const bool gloved = pose.gloved[index_of(side)].value_or(figure.gloves);
    if (const auto hand = (gloved ? costume.gloved_hands : costume.bare_hands)[index_of(side)])
      list.draw(*hand, Shading::Hand, hand_uniforms(pose, physique, side));
  }
  if (figure.motion.posture == Posture::Lying) {
    list.draw_above_legs(costume.body);
    return;
  }
  list.draw(costume.body, Shading::Body);
  list.draw(art.shadow, Shading::Shadow, shadow_uniforms(pose, physique));
}

void draw_prop(const Prop& prop, const Portrait& portrait, const people::PeopleArt& art, DrawList& list) {
  FigureUniforms& uniforms = list.begin_figure();
  uniforms.bones[0] = dual_quaternion_of(prop.to_world, 1);
  uniforms.scale = glm::vec4(1);
  uniforms.morphs = {prop.amount, 0, 0, 0};
  uniforms.palette[static_cast<std::size_t>(people::Dye::White)] = {1, 1, 1, 0};
  uniforms.light = portrait.light;
  const people::PartId part = art.prop(prop.kind);
  if (prop.kind == PropKind::Water)
    list.draw(part, Shading::Water, water_uniforms(prop, portrait.time_s));
  else
    list.draw(part, art.part(part).morphs.empty() ? Shading::Body : Shading::Morphing);
}

}  // namespace

void draw_portrait(const Portrait& portrait, const people::PeopleArt& art, DrawList& list) {
  draw_person(portrait, art, list);
  if (portrait.detail == people::Detail::Far) return;
  for (const Prop& prop : portrait.pose.props) draw_prop(prop, portrait, art, list);
}

}  // namespace wardsim
