% A retired couple, under the higher capital limit. award(dora, Amount) gives 285.
age(dora, 71).
age(emil, 74).
permit(dora, permanent).
months_in_county(dora, 300).
weeks_abroad(dora, 11).
abroad_for(dora, medical_treatment).
partner(dora, emil).
pension(dora, 600).
pension(emil, 700).
asset(dora, savings, 9000).
asset(emil, savings, 11000).
rent(dora, 450).
zone(dora, country).
