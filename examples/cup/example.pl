% The colour and the owner play no part in the proof, so they stay out of the rule.
light(mug).
colour(mug, blue).
owner(mug, kitchen).
made_of(mug, clay).
part_of(mug_base, mug).
part_of(mug_ear, mug).
part_of(mug_bowl, mug).
shape(mug_base, flat_bottom).
shape(mug_ear, handle).
shape(mug_bowl, open_hollow).
