format: 1
code: sr
name: Serbian
include: [endings.yaml, sentiment.yaml]
text:
  stemmer: serbian
  classla: sr
  legacy_encodings: [cp1250, cp1251]
  letters: {а: a, б: b, в: v, г: g, д: d, ђ: dj, е: e, ж: ž, з: z, и: i, ј: j, к: k, л: l, љ: lj, м: m,
    н: n, њ: nj, о: o, п: p, р: r, с: s, т: t, ћ: ć, у: u, ф: f, х: h, ц: c, ч: č, џ: dž, ш: š, đ: dj}
cues:
  particles: [ne, ni, niti, bez, nisam, nisi, nije, nismo, niste, nisu, neću, neće, nemam, nema, nemoj, nemojte, nikad, nikada, ništa, niko]
boundaries:
  nexus: [ali, a, nego, već, jer, međutim]
