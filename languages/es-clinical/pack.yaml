# Negated findings in Spanish clinical notes. Not validated for clinical decisions.
format: 1
code: es-clinical
name: Spanish, clinical notes
languages: [es]
for_terms: true
extends: es
credits:
  add:
    - >-
      The clinical `full-clause` follows the conventions of NUBes (Lima López et al. 2020),
      and was developed on its training split.
include: [full-clause.yaml]

text:
  abbreviations:
    add: [tto, dx, hab, izq, izdo, izda, dcho, dcha, drcho, sd, sdme, enf, antec, ac, insuf, bilat, prox, inf, sup]

words:
  gerund: [-ando, -iendo, -yendo, -ándose, -iéndose, -andose, -iendose]
  # Verbs and adjectives with which a note goes on to what the patient does have.
  report: [refiere, presenta, acude, ingresa, comenta, cuenta, persiste, precisa, tolera, mantiene, continúa, inicia,
    ha, han, buen, buena, bien, normal, normales, estable, consciente, afebril, resto, solo, sólo, únicamente, leve,
    discreto, discreta, niega]
  item_break: [<list_break>, <gerund>, <report>]

cues:
  denial:
    - niega|niegan|negó|negaba|negando|negaron (~a|al)
    - descartar/v|excluye|excluyen|excluyó
    - se le? ha|han? descartar/v
    - ha|han|hemos descartado
    - ausencia|inexistencia|negatividad de|del|para
    - negativo/adj para
    - libre|libres de
  # A result after its test: "urocultivo negativo".
  negative_result:
    - (~balance|balances|t|gram|presión|onda|ondas|rh|su|la) negativo|negativa|negativos|negativas|ausente|ausentes|indetectable|indetectables|abolido|abolidos
    - (~se|ha|han|hemos|habiéndose|haber|habiendo|<punctuation>|<edge>|no) descartado|descartada|descartados|descartadas (<end>)
  # The same across a colon or a bracket: "PCR: negativa".
  listed_result:
    - (<colon>|<opening_bracket>|<closing_bracket>) negativo|negativa|negativos|negativas|ausente|ausentes (~para)
    - (<colon>) no|niega (<end>)
  # Words that hold both the negation and the finding.
  privatives:
    - afebril/adj|apirético/adj|asintomático/adj|anictérico/adj|acianótico/adj|indoloro/adj
  # A finding that has gone.
  resolved:
    - desaparecer/v|cede|ceden|cedió|cedieron|cediendo (~<preposition>|<punctuation>|<edge>|<conjunction>)
    - ha|han cedido|desaparecido (<article>)
    - desaparición|cese de|del

not_cues:
  # What is still in doubt is not negated.
  doubts:
    - no|sin se? poder/v? ser? descartar/v|descartable|descartables|excluir/v
    - no es|siendo posible descartar|excluir
    - (para|a|de|conviene|debe|debería|que|<start>) descartar
    - no se? sabe|saben|sabemos (si)
    - no niega
  # Findings whose name holds a negative word.
  named_findings:
    - falta de aire|aliento|apetito|fuerza|fuerzas|sueño|concentración|memoria|equilibrio
    - (linfoma|iam|infarto) no (hodgkin|q)
    - (líquido|aire|gas) libre|libres

boundaries:
  # The note moves on: to a cause, to another finding or to what was done.
  narrative:
    - (~<negator>|<clitic>|está|estaba|sigue|ha|han|sido) <gerund>|acude|acompañado|acompañada|dado|dada|dados|dadas|ante
    - que (<clitic>? <clitic>? ingresa|acude|presenta|refiere|consulta|ingresó|sufre|comienza|es)
    - motivo por
    - (~<negator>|<subordinator>|<conjunction>|<lead_in>|ya|aún) se (<clitic>? <finite_verb>|decide|realiza|inicia|solicita|procede|pauta|observa|objetiva|indica)
    - (sin ~<infinitive>|que|relación|cambios|mejoría|respuesta|contacto ~<infinitive>|relación*) con (~respecto)
  # "Sin mejoría del dolor" denies the change, and takes the pain for granted.
  unchanged:
    - (cambio/n|mejoría|alivio|aumento|empeoramiento|progresión|crecimiento|disminución|resolución significativo/adj|clínica|evidente?) de|del|en
  # A list that "ni" or "o" closes, however long.
  closed_lists:
    - ", (ni)"
    - ", (~<item_break>|con ~<item_break>* <comma>? ~<item_break>* <comma>? ~<item_break>* <comma>? ~<item_break>* <comma>? ni)"
    - ", (~<item_break>|<preposition> ~<item_break>? <comma>? ~<item_break>? ~<item_break>? <comma>? ~<item_break>? o|u)"
  # After "niega", a list needs no closing word.
  open_lists:
    - ",|y|e (~<item_break>|<preposition> ~<item_break>? ~<item_break>? ~<item_break>? <end>|y|e|o|u)"
  # Where the name of a test begins.
  test_edge:
    - donde|con|siendo|realiza|realizó|realizan|realizado|realizaron|practicó|solicita|solicitó|presenta|tras|tiene|se
    - positivo/adj|normal/adj|elevado/adj
    - y|e (<word> <word>? <word>? negativo|negativa)

scopes:
  clause:
    description: The findings that a note denies, rules out or reports as negative.
    cues: {add: [denial, negative_result, listed_result, privatives, resolved]}
    not_cues: {add: [doubts, named_findings]}
    stop_at: {add: [narrative, unchanged]}
    pass_over: {add: [closed_lists]}
    rules:
      without: {second_cue: restart}
      denial: {pass_over: [closed_lists, open_lists], second_cue: restart}
      negative_result: {left: 8, right: 0, left_stop_at: [punctuation, nexus, connectives, test_edge], second_cue: restart}
      listed_result: {left: 5, right: 0, left_stop_at: [punctuation, test_edge], pass_over: [colon, bracket], second_cue: restart}
      privatives: {right: 0, second_cue: restart}
      resolved: {second_cue: cancel}

samples:
  - Niega fiebre, tos y disnea.
  - Abdomen blando, sin masas ni megalias.
  - Urocultivo negativo; persiste la disuria.
  - Se descarta fractura, pero no se puede descartar un esguince.
  - Afebril, sin mejoría del dolor lumbar.

examples:
  - Niega [fiebre, tos, disnea y mareo].
  - Niega [alergias], refiere cefalea.
  - No [soplos, roces pericárdicos, edemas en miembros inferiores] ni [ascitis].
  - Sin [fiebre], buen estado general.
  - No [fiebre] sin [vómitos].
  - Ausencia de [derrame pleural].
  - La ecografía descarta [colecistitis].
  - "[Neumonía] descartada."
  - No se puede descartar neumonía.
  - Ingresa para descartar neumonía.
  - Orina turbia con [urocultivo] negativo.
  - Gripe positiva y [covid] negativo.
  - "[ANA y ANCA] negativos."
  - Frotis negativo para [gripe].
  - "[Troponina]: negativa."
  - Crecen bacilos gram negativos.
  - Afebril con tos.
  - Desaparición del [exantema].
  - No desaparece el exantema.
  - Dolor que cede con reposo.
  - Refiere falta de aire.
  - Niega [falta de aire].
  - Sin [mejoría] del dolor.
  - Varón sin [antecedentes] que acude por disnea.
  - No [tolera la dieta] presentando vómitos.
