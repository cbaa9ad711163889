# The default strategy: the findings that a note denies. Its examples are in examples.yaml.
cues:
  denial:
    - niega|niegan|negó|negaba|negando|negaron (~a|al)
    - descartar/v|excluye|excluyen|excluyó
    - se le? ha|han? descartar/v
    - ha|han|hemos descartado
    - ausencia|inexistencia|negatividad de|del|para
    - negativo/adj para
    - libre|libres de
    - permite|permiten|permitió|permitieron|permitiendo|pudo|pudimos|logró|tras descartar|descartarse|excluir
    - después|luego de descartar|descartarse|excluir
    - (<start>|y) descartado/adj (<article>)
  # They go on with a denial and lie inside its scope, or else open their own.
  further_denials: [ni|ningún|ninguna|ninguno]
  # What was turned down or given up.
  lacking:
    add:
      - rechaza|rechazan|rechazaron|rechazando|desestimar/v (~<end>)
      - se ha|han? desestimar/v (~<end>)
      - se ha|han rechazado (~<end>)
      - (<patient>|familia|pero|que) rechazó (~<end>|agudo|crónico|de|del)
  # A result after its test: "urocultivo negativo".
  negative_result:
    - (~balance|balances|t|gram|presión|onda|ondas|rh|su|la) negativo|negativa|negativos|negativas|ausente|ausentes|indetectable|indetectables|abolido|abolidos
    - (<word>) neg (<end>)
    - (~se|ha|han|hemos|habiéndose|haber|habiendo|<punctuation>|<edge>|no) descartado|descartada|descartados|descartadas (<end>)
    - (<specimen> <word>? <word>? <word>?) estéril|estériles
  # The same across a colon or a bracket: "PCR: negativa".
  listed_result:
    - (<colon>|<opening_bracket>|<closing_bracket>) negativo|negativa|negativos|negativas|ausente|ausentes (~para)
    - (<colon>) no|niega (<end>)
  # A prefix that negates its own stem: "afebril".
  privatives: [a+, an+, in+]
  # A finding that has gone.
  resolved:
    - desaparecer/v|cede|ceden|cedió|cedieron|cediendo (~<preposition>|<punctuation>|<edge>|<conjunction>)
    - ha|han cedido|desaparecido (<article>)
    - desaparición|cese de|del
    - (con|y|<start>|<seen>|muestra) resolución|remisión|desaparición completa|total|espontánea|posterior? de|del
  # "No" and "sin" before a noun, which may open a list with no closing word.
  before_nouns:
    - (<edge>|<sentence_end>|<colon>|<bullet>) no (~<clitic>|<finite_verb>|<finite>|<end>|fumador|fumadora|alergias|ram|hta|dm|dl|dlp|hábitos|doloroso|dolorosa)
    - no (presenta|presentaba|presentó|refiere|refería|tiene|tenía|hay|existe|existen|muestra|asocia|padece)
    - no (ha|había presentado|tenido)
    - no (se <seen>)
    - sin (signos|datos|evidencia|síntomas|clínica|presentar|<seen>)
    - (<edge>|<sentence_end>|<colon>|<bullet>) sin (~antecedentes|alergias|hábitos)
  # Only the next word is denied: "no mejora el dolor" takes the pain for granted.
  next_word:
    - no|sin|ni|tampoco|nunca (<clitic>? <clitic>|ha|han|había? <change_verb>)
    - no|sin|tampoco|nunca <clitic>|ha|han? lograr/v|conseguir/v (<change_verb>)
    - sin (contraste|éxito|dificultad)
    - (<word>) no (<trait> ~ni|o)
    - no (recuerda|recordaba el|la|los|las|su)
  # A denial after its finding: "la fractura fue descartada", "edema resuelto".
  after_finding:
    - (fue|fueron|queda|quedó|quedan|quedaron|está|sido) descartado/adj|excluido/adj (<end>|<preposition>|<conjunction>|mediante)
    - (~<start>|no|que|<conjunction>) se ha|han? descartar/v|resuelto|resolvió|resolvieron (<end>|por|mediante|tras)
    - (~<start>|no|que|<conjunction>) se ha|han? resuelto|resolvió|resolvieron (con|sin|en|<conjunction>|completamente|totalmente|espontáneamente)
    - (~<start>|no|ha|han|se|parcialmente|casi) resuelto/adj (<end>|<preposition>|<conjunction>)
    - (~<start>|no|que|<conjunction>) ha|han desaparecido|cedido|remitido (<end>|<conjunction>|por|tras|con|completamente)
    - (~<start>|no|que|ha|han|<conjunction>) desapareció|desaparecieron|cedió|cedieron|remitió (<end>|<conjunction>|por|tras|con|completamente)
    - (~<start>|<conjunction>|<clitic>) no (conocido/adj|detectado/adj|detectable|detectables|palpable|palpables|visible|visibles|presente|presentes|referido/adj <end>)
    - (<start> ~<function_word> ~<function_word>?) no (se <seen> <end>)
    - (<start> <article>? ~<function_word>|<finite> ~<function_word>|<finite>?) no (se? ha|han|pudo|fue|fueron? podido|ser|sido? <done> <end>|por)
  # A form's answer: "Alergias: no conocidas", "Fiebre (-)".
  form_answer:
    - (<colon>|<dash>|<question_mark>|=) no|niega|ninguno|ninguna|nunca|negado/adj|descartado/adj|ausente|ausentes|negativo/adj|neg (<end>)
    - (<colon>|<dash>) no|ninguna|ninguno|sin conocido/adj|referido/adj|refiere|presenta|tiene|consta|constan|hay|detectado/adj (<end>)
    - (<colon>|<dash>) no se <seen>|conocen (<end>)
    - (<colon>|<dash>|<question_mark>) no|niega (<word> <word>? <word>? <colon>|<question_mark> <answer>)
    - (<word>|<colon>) <opening_bracket> <minus>|no|neg|negativo/adj|niega <closing_bracket>
    - (<colon>) n|<minus> (<edge>|<comma>|<semicolon>|<full_stop>|<line_break>)
    - (<word>) <minus> (<comma>|<semicolon>)
    - (+|<minus> <comma> <word> <word>? <word>?) <minus> (<edge>|<full_stop>|<line_break>)
    # In the next column of a table, or on the next line.
    - (<edge>|<line_break> <word>? <word>? <word>? ~<end>|<finite>|<patient>|<preposition>|<conjunction>|<subordinator>) no|niega|ninguno|ninguna (<line_break>|<edge>)
    - (<word> <symbol>) no|niega|ninguno|ninguna (<symbol> <line_break>|<edge>)
    - (<colon>|<question_mark>) <line_break> no|niega|ninguno|ninguna (<line_break>|<edge>|<full_stop>)
    - (<word>) <ellipsis> no|niega|ninguno|ninguna (<line_break>|<edge>)
    # The box beside "no" is the one that is ticked.
    - <opening_bracket> <closing_bracket> sí <opening_bracket> <tick> <closing_bracket> no
    - <empty_box> sí <tick> no
  # A sign before its finding: "(-) fiebre".
  minus_sign:
    - (<edge>|<sentence_end>|<comma>|<semicolon>|<colon>|<bullet>) <opening_bracket> <minus> <closing_bracket> (<word> ~<colon>)
    - (<edge>|<sentence_end>|<comma>|<colon> <opening_bracket> +|<minus> <closing_bracket> <word> <word>? <word>?) <opening_bracket> <minus> <closing_bracket> (<word>)
    - (<edge>|<line_break>|<word>|<colon>|<bullet>) <opening_bracket> <closing_bracket> (~sí|no|<end> <word>? <word>? <line_break>|<edge>|<opening_bracket>)
    - <empty_box> (~sí|no|<end> <word>? <word>? <line_break>|<edge>|<empty_box>|<tick>)
  # A cue above its list: a finding a line, or bulleted lines.
  above_lines:
    - niega|niegan|negó|sin|descarta|descartan (<colon> <line_break>)
    - no (presenta|refiere|tiene|hay <colon> <line_break>)
    - no (se <seen> <colon> <line_break>)
    - ausencia|negativo/adj de|para (<colon> <line_break>)
    - sin|niega|no (signos|datos|evidencia|síntomas|antecedentes de? <colon> <line_break>)
  above_bullets:
    - niega|niegan|negó|sin|descarta|descartan (<colon> <line_break> <bullet>|<number>)
    - (~<colon>|<dash>) niega (<line_break> <bullet>)
    - no (presenta|refiere|tiene|hay <colon> <line_break> <bullet>|<number>)
    - no (se <seen> <colon> <line_break> <bullet>|<number>)
    - ausencia|negativo/adj de|para (<colon>? <line_break> <bullet>|<number>)
    - sin|niega|no (signos|datos|evidencia|síntomas|antecedentes de? <colon> <line_break> <bullet>|<number>)

not_cues:
  # What is still in doubt is not negated.
  doubts:
    - no|sin se? poder/v? ser? descartar/v|descartable|descartables|excluir/v
    - no es|siendo posible descartar|excluir
    - (para|a|de|conviene|debe|debería|que|<start>) descartar
    - no se? sabe|saben|sabemos (si)
    - no niega
    - no|ni|tampoco <clitic>? permitir/v|poder/v|lograr/v descartar|descartarse|excluir
  # Findings whose name holds a negative word.
  named_findings:
    - falta de aire|aliento|apetito|fuerza|fuerzas|sueño|concentración|memoria|equilibrio
    - (linfoma|iam|infarto) no (hodgkin|q)
    - (líquido|aire|gas) libre|libres
  # More ways to leave a finding open.
  still_open:
    - no se? ha|han|hemos|es|siendo|permite|permiten|queda|está? podido|posible|sido? descartar/v|excluir/v|descartable
    - no se? pudiendo|pudiéndose|puede|pueden|podemos totalmente|completamente? ser? descartar/v|excluir/v
    - sin (que se pueda descartar)
    - sin descartar/v|excluir/v
    - imposibilidad|imposible de? descartar|excluir
    - (<word>) descartar|descartarse|descarte|descartaría
    - no (está|queda claro si)
    - con o sin
    - dudo|dudamos de? que
    - no (hodgkin)
    # An answer that is not ticked.
    - (<opening_bracket> <closing_bracket>) no
    - (<empty_box>) no
    - no (<clitic>? sabe|sabemos|puede precisar|especificar|concretar)
    # A number's abbreviation, typed flat.
    - (~<start>|<conjunction>) no (<number> ~<word>)
    - (sonda|foley|catéter|tubo|aguja|cama|habitación|historia) no (<number>)

boundaries:
  # The note moves on: to a cause, to another finding or to what was done.
  narrative:
    - (~<negator>|<clitic>|está|estaba|sigue|ha|han|sido) <gerund>|acude|acompañado|acompañada|dado|dada|dados|dadas|ante
    - que (<clitic>? <clitic>? ingresa|acude|presenta|refiere|consulta|ingresó|sufre|comienza|es)
    - motivo por
    - (~<negator>|<subordinator>|<conjunction>|<lead_in>|ya|aún|momento) se (<clitic>? <finite_verb>|decide|realiza|inicia|solicita|procede|pauta|observa|objetiva|indica)
    - (sin ~<infinitive>|que|relación|cambios|mejoría|respuesta|contacto ~<infinitive>|relación*) con (~respecto)
    - (~<negator>|<finite>|<seen>|<preposition>|<determiner>|<start>|siguientes) <capitalised> (<colon> <word>)
    - (~<negator>|<finite>|<seen>|el|del) resto|solamente|únicamente
  # "Sin mejoría del dolor" denies the change, and takes the pain for granted.
  unchanged:
    - (cambio/n|mejoría|alivio|aumento|empeoramiento|progresión|crecimiento|disminución|resolución significativo/adj|clínica|evidente?) de|del|en
    # Nor does a denial of something in a lesion deny the lesion.
    - en|sobre (el|la|los|las <lesion>)
    - dentro|alrededor (de|del el|la|los|las? <lesion>)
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
    - (presenta|presentaba|refiere|refería|tiene|con|por ... ...) y|e (<specimen>)
  # A cause, a time or a setting that the denial takes for granted.
  settings:
    - tras|desde|durante|después|salvo|aparte|quien|cuyo|cuya|+|<empty_box>|☑|☒|✓|✔
    - (~por|en) sí
    - (~resultado|resultados|hallazgos|datos) positivo/adj
    - (toma|tomar|tomaba|tolera|toleró|recibe ...) por (~vía|boca|la|el|<number>)
    - a excepción|raíz
    - en el? contexto
    - en la|el zona|región|lugar|área de|del
    - a los|las <count> horas|días|semanas|meses|años
    - (~<negator>|<clitic>|ha|han|sido|fue|está|estado) ingresado/adj|remitido/adj|derivado/adj|traído/adj|atendido/adj
    - (<infinitive>) por (el|la|los|las|dolor)
    - en un|una|este|esta? paciente
    - como causa|origen
    - que justifique|justifiquen|explique|expliquen
    - (~no|ni) secundario/adj a|al
    - (~signos|datos|síntomas|antecedentes|evidencia) de|por|para su|sus
    - (respuesta|mejoría) a|al|con
    - (no -ado|-ada|-ados|-adas|-ido|-ida|-idos|-idas) con (~el|la|los|las|un|una|<end>)
    - (duerme|dormir|descansa|descansar|come|comer|camina|caminar|deambula|trabaja|tolera) por
    - en (el|la|los|las? <study>)
    - (~<negator>|<clitic>|<subordinator>|ha|han|había|haber|o|momento|caso) <finite> (~<end>)
    - que (<clitic>? <finite>)
    - (si no ...) o (<finite>|aparece|aparecen|nota|si)
  # Commas and "y" before one more bare item, unless "ni" has just closed the list.
  bare_items:
    - "(~ni|y ~ni|y ~ni|y) ,|y|e (~<item_break>|<affirming>|<preposition>|<finite> ~<list_break>|<finite>|<affirmed>|<gerund>* <item_end>)"
    - "(~ni|y ~ni|y ~ni|y) ,|y|e (~<item_break>|<affirming>|<preposition>|<finite> ~<list_break>|<finite>|<affirmed>|<gerund>* <opening_bracket> ~+|positivo/adj)"
    - ", (así como ~<item_break>|<affirming>)"
  # What a scope leaves out: an aside after its verb, a linking verb, and a study, which was made whatever its result.
  left_out:
    - (<seen>|descartar/v|presentar/v|registrar/v|refiere) , <preposition>|-mente ~<end>* ~<end>? ,
    - (<seen>|descartar/v|presentar/v|registrar/v|refiere) desde el|un punto de vista
    - <turned_out> (negativo/adj|estéril|estériles)
    - ha|han sido|resultado (negativo/adj|estéril|estériles)
    - que (ha|han? <turned_out>|sido negativo/adj|estéril|estériles)
    - con resultado|resultados (negativo/adj)
    - <procedure> (<word>? <word>? <turned_out>? negativo/adj)
    - (sin|no) , al parecer ,
  # Marks that leave a phrase open: a colon or a wrapped line after a word that awaits more, and a gloss in brackets.
  open_ends:
    - (niega|niegan|negó|de|para|presenta|refiere|descarta|como|siguientes|<seen>) <colon>
    - (de|para|como <colon>) <line_break> (<word>)
    - (de|del|para|ni|o|y|sin|niega|con|la|el|<comma>) <line_break> (<word>)
    - <opening_bracket> (~<affirming>|<item_break> ~<item_break>? ~<item_break>? <closing_bracket> <comma>|ni|o|y)
    - (<opening_bracket> ~<affirming>|<item_break> ~<item_break>? ~<item_break>?) <closing_bracket> (<comma>|ni|o|y)
    # A change in what the body does is itself the finding.
    - (cambio/n|aumento|disminución) de|del|en (el|la|los|las? <function>)
    # "Y" that repeats its preposition, or joins two adjectives of one noun.
    - (ausencia|presencia|existencia|signos|datos|evidencia de|del <word> ...) y|e (de|del)
    - (-al|-ales|-ar|-ares|-ico|-ica|-icos|-icas|derecho/adj|izquierdo/adj) y|e (-ales|-ares|-ico|-ica|-icos|-icas|derecho/adj|izquierdo/adj <end>)
    # Nouns that only an accent tells from a verb.
    - ingreso|inicio|desarrollo|rechazo
  bullets:
    - <line_break> <bullet> (~<section>|<patient>|<end> ~actual)
    - <line_break> <number> <full_stop>|<closing_bracket> (~<section>|<patient>|<end> ~actual)
    - <full_stop> (<line_break> <bullet>|<number>)
  # A line that holds only the next items of a list.
  item_lines:
    - (<colon>) <line_break>
    - <line_break> (~<item_break>|<affirming>|<section> ~<item_break>|<affirmed>|desde|actual? ~<item_break>|<affirmed>|desde? ~<item_break>|<affirmed>? <line_break>|<edge>|<comma>)
  answer_marks:
    - <colon>|<dash>|<question_mark> (<answer>|n|negado/adj|descartado/adj|neg|sin|<minus>|<opening_bracket>|<empty_box>)
    - <colon>|<question_mark> (<line_break> <answer> <end>)

scopes:
  clause:
    description: The findings that a note denies, rules out or reports as negative.
    cues: [particles, negative_words, chat_spellings, further_denials, without, lacking, before_nouns, trailing, denial,
      negative_result, listed_result, privatives, resolved, next_word, after_finding, form_answer, minus_sign,
      above_lines, above_bullets]
    not_cues: [nexus, idioms, homographs, connectives, doubts, named_findings, still_open]
    stop_at: [punctuation, nexus, coordinators, connectives, narrative, unchanged, settings]
    pass_over: [closed_lists, open_ends]
    skip: [left_out]
    rules:
      further_denials: {second_cue: nest}
      without: {second_cue: restart}
      lacking: {second_cue: cancel}
      before_nouns: {pass_over: [closed_lists, bare_items, open_ends], second_cue: restart}
      trailing: {left: 4, second_cue: restart, pass_over: [topic_marks]}
      denial: {pass_over: [closed_lists, bare_items, open_ends], second_cue: restart}
      negative_result: {left: 8, right: 0, left_stop_at: [punctuation, nexus, connectives, test_edge], second_cue: restart}
      listed_result: {left: 5, right: 0, left_stop_at: [punctuation, test_edge], pass_over: [colon, bracket], second_cue: restart}
      privatives: {right: 0, second_cue: restart}
      resolved: {second_cue: cancel}
      next_word: {right: 1, stop_words: skip, second_cue: restart}
      after_finding:
        left: 6
        right: 0
        left_stop_at: [punctuation, nexus, coordinators, connectives, test_edge]
        pass_over: []
        second_cue: restart
      form_answer: {left: 6, right: 0, left_stop_at: [punctuation, settings], pass_over: [answer_marks], second_cue: restart}
      minus_sign: {right: 4, stop_at: [punctuation, nexus, coordinators, settings], pass_over: [], second_cue: restart}
      above_lines: {stop_at: [sentence_end, nexus], pass_over: [item_lines], second_cue: restart}
      above_bullets: {stop_at: [sentence_end, nexus], pass_over: [bullets], second_cue: restart}
