# What `--lang auto` knows before it has chosen a pack. It labels texts that have no letters.
format: 1
code: auto
name: Several languages
extends: _loans  # A short text of these words alone is taken to be in the first of the `languages`.

# Those that people write most on the web, from the commonest down. This decides between languages
# that fit a short text equally well.
languages: [en, es, zh, de, fr, pt, ru, it, ja, ko, ar, tr, pl, nl, id, vi, th, hi, sv, cs, uk, ro, el, hu,
  he, sr, hr, da, "no", fi, ca, sk, bg, fa, ms, sl, bs, lt, lv, et]

text: {legacy_encodings: [cp1252]}  # the commonest; those of the other packs follow it

sentiment: {neutral_band: 0.02}

# The topics of every general pack, so that a table has the same columns whatever its rows hold.
topics:
  overall: {name: Overall}
  quality: {name: Quality}
  design: {name: Design}
  size: {name: Size and fit}
  usability: {name: Ease of use}
  performance: {name: Performance}
  battery: {name: Battery}
  picture: {name: Screen and camera}
  sound: {name: Sound}
  app: {name: App and software}
  delivery: {name: Delivery}
  packaging: {name: Packaging}
  facilities: {name: Facilities}
  room: {name: Room}
  location: {name: Location}
  ambience: {name: Atmosphere}
  service: {name: Service}
  drinks: {name: Drinks}
  food: {name: Food}
  cleanliness: {name: Cleanliness}
  price: {name: Price}

samples: ["The room wasn't clean.", "No tengo ninguna queja.", "Hrana nije bila loša."]
