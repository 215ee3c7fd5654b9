payment_(pay1). patient_(pay1, ada). start_(pay1, "2017-05-31"). amount_(pay1, 41000).
