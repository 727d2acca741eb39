#include "view/render/people/portrait.h"

namespace wardsim {
namespace {

void draw_hand(people::PartId hand, const DrawUniforms& uniforms, DrawList& list) {
  const bool near_other = uniforms[0].x > 0;
  const bool lathered = uniforms[1].w > 0;
  list.draw(hand, lathered ? Shading::LatheredHand : near_other ? Shading::Hand : Shading::Body, uniforms);
}

void draw_person(const PosedFigure& person, const people::PeopleArt& art, DrawList& list) {
  const Figure& figure = person.figure;
  const Physique& physique = person.look.physique;
  const Pose& pose = person.pose;
  list.begin_figure(person.uniforms, person.carry);

  const people::Costume& costume = art.costume(figure.look, detail_of(person.prominence), figure.gown);
  if (costume.head) list.draw(*costume.head, Shading::Morphing);
  for (const Side side : kSides) {
    const bool gloved = pose.gloved[index_of(side)].value_or(figure.gloves);
    if (const auto hand = (gloved ? costume.gloved_hands : costume.bare_hands)[index_of(side)])
      draw_hand(*hand, hand_uniforms(pose, physique, side), list);
  }
  const people::PartId body =
      person.prominence == Prominence::Speck ? list.speck(costume.body) : costume.body;
  const Shading shading = person.prominence >= Prominence::Far ? Shading::Far : Shading::Body;
  if (figure.motion.posture == Posture::Lying) {
    list.draw_above_legs(body, shading);
    return;
  }
  list.draw(body, shading);
  list.draw(art.shadow, Shading::Shadow, shadow_uniforms(pose, physique));
}

bool shows_from_afar(PropKind kind) {
  return kind == PropKind::Sheet || kind == PropKind::Gown || kind == PropKind::Pillow ||
         kind == PropKind::Tray;
}

void draw_prop(const Prop& prop, const PosedFigure& person, const people::PeopleArt& art, DrawList& list) {
  list.begin_figure(prop_uniforms(prop, person.uniforms.light));
  const people::PartId part = art.prop(prop.kind);
  if (prop.kind == PropKind::Water)
    list.draw(part, Shading::Water, water_uniforms(prop, person.time_s));
  else
    list.draw(part, art.part(part).morphs.empty() ? Shading::Body : Shading::Morphing);
}

}  // namespace

void draw_portrait(const PosedFigure& person, const people::PeopleArt& art, DrawList& list) {
  draw_person(person, art, list);
  for (const Prop& prop : person.pose.props)
    if (person.prominence < Prominence::Far || shows_from_afar(prop.kind)) draw_prop(prop, person, art, list);
}

}  // namespace wardsim
