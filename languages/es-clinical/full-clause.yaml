# Scopes as clinical corpora mark them: the finding without the subject, and treatments that were stopped.
cues:
  withdrawal:
    - retirar/v|suspender/v|desestimar/v|rechazar/v|suprimir/v|quitar
    - se le? ha|han? retirar/v|suspender/v|desestimar/v
    - retirada|suspensión de|del
  inability:
    - falta|incapaz|imposibilidad|incapacidad|imposible|imposibles de|para
    - impide|impiden|impedía
  # A finding before the verb that ends it: "dolor que cede con reposo".
  relieved:
    - (que) cede|ceden|cedió|cedieron|desaparece|desaparecen|desapareció
    - (que) ha|han cedido|desaparecido
  prefixed:
    - inespecífico/adj|desorientado/adj|desorientación|inconsciente/adj|arrítmico/adj

not_cues:
  hedges:
    - sin (claro/adj|aparente/adj)
    - sin|no (<word> de? claro/adj|aparente/adj)
    - no (<clitic>? parecer/v|creer/v|claro/adj|impresiona)
  # These go on with a negation, and lie inside its scope.
  continuations:
    - (no|sin|niega|tampoco|ni|nunca|descarta|descartado|ausencia <word>|<comma>* <word>|<comma>* <word>|<comma>*) ni|ningún|ninguna|ninguno|nada|apenas

boundaries:
  dates:
    - el|los (próximo? día|días|<number>|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
    - (~la|esta|de) mañana
    - en la actualidad
    - al alta
    - a fecha
    - por parte
    - en su (ambulatorio|centro)

scopes:
  full-clause:
    description: The negated finding, test or treatment.
    cues: [particles, negative_words, denial, negative_result, listed_result, privatives, resolved, withdrawal,
      inability, relieved, prefixed]
    not_cues: [nexus, idioms, homographs, connectives, doubts, named_findings, hedges, continuations]
    stop_at: [punctuation, nexus, coordinators, connectives, narrative, dates]
    pass_over: [closed_lists]
    second_cue: restart
    rules:
      denial: {pass_over: [closed_lists, open_lists]}
      negative_result: {left: 8, right: 0, left_stop_at: [punctuation, nexus, connectives, test_edge]}
      listed_result: {left: 5, right: 0, left_stop_at: [punctuation, test_edge], pass_over: [colon, bracket]}
      privatives: {right: 0}
      prefixed: {right: 0, second_cue: nest}
      relieved: {left: 6, left_stop_at: [punctuation, nexus, connectives, test_edge]}
    examples:
      - El paciente no [presenta fiebre, tos ni disnea].
      - Niega [tabaco y alcohol].
      - Se retira [el drenaje] el día 4.
      - Incapacidad para [tragar].
      - Acude con [cefalea que] cede [con analgesia].
      - Mareo inespecífico sin clara causa.
    operators:
      uncertain:
        cues: [hedging_words, hedged_clauses, explanations, hedged_links, under_review, unclear_signs, hedged_nouns, hedged_either, question_marks]
        not_cues: [denied_signs]
        stop_at: [punctuation, hedge_ends]
        left_stop_at: [punctuation, hedge_starts]
        pass_over: [alternative_commas, closed_lists, hedge_colons]
        skip: [hedge_asides]
        rules:
          hedged_clauses: {stop_at: [punctuation, clause_ends]}
          explanations: {left: 25, left_stop_at: [sentence_end, semicolon, colon, finding_starts], pass_over: []}
          hedged_links: {left: 1}
          hedged_nouns: {left: 1, right: 0, second_cue: nest}
          hedged_either: {left: 4}
          question_marks: {left: 5, right: 0, second_cue: restart}
        examples:
          - Lesión sugestiva de [quiste simple del riñón] por lo que se cita.
          - Acude para valorar [cirugía].
          - No parece [tener fiebre].
          - Sin clara [focalidad].
          - Probable [gripe] y su hija está sana.
          - Podría [ser], a nuestro juicio, [una migraña].
          - Anemia de [causa] desconocida.
          - Cuadro de [gota] versus [celulitis].
          - Caída con [síncope]?
          - "Orientación diagnóstica: [bursitis]."
          - Es posible [que el calor y el ayuno influyan], pero no es seguro.
          - Al parecer, [cayó de la cama].
          - La resonancia muestra [una hernia que] explicaría [el dolor].
          - Tos en [relación] probable [con el enalapril].

# Uncertainty as NUBes marks it: also what is yet to be assessed, and signs that are not clear.
operators:
  uncertain:
    cues:
      hedging_words:
        - (~lo|antes|fue|sea|era|sido|ningún|ninguna|si) posible|posibles (~<end>|<infinitive>|con|por)
        - probable|probables|improbable|dudoso/adj|presumible|potencial (~<end>)
        - posiblemente|probablemente|presumiblemente|dudosamente|aparentemente|seguramente|quizá|quizás|aparente|aparentes
        - al parecer
        - compatible|compatibles (~<end>|y|e)
        - congruente|congruentes|concordante|concordantes con
        - por determinar|confirmar
        - se pensó|piensa en
        - sospechar/v
        - sospecha|sospechas|sospechoso/adj|duda|dudas|indicios|probabilidad clínica|diagnóstica? de|del
        - (~sin|valorar) posibilidad de (haber|que|un|una)
        - sugestivo/adj|sugerente|sugerentes
        - (~se|nos|le) sugiere|sugieren|sugería|sugerían|sugerir
        - sugestivo/adj|sugerente|sugerentes de|del
        - compatible|compatibles con
        - impresionar/v
        - orienta|orientan|orientaba|orientó|orientaron a|hacia
        - parece|parecen|parecía|parecían|pareciendo|parecer
        - podría|podrían|pudiera|pudieran|pudiese
        - (~no|se) puede|pueden|pudiendo|pueda|pudo (ser|tratarse|corresponder|estar|deberse|haber|representar|indicar|sugerir|tener|guardar|radicar|justificar|explicar|traducir|relacionarse|influir|contribuir|existir)
        - justificaría|justificarían|explicaría|explicarían|radicaría|guardaría|guardarían|orientaría|orientarían|descartaría|correspondería|apoyaría|indicaría|traduciría
        - se interpreta|interpretó
        - se plantea|planteó (~cirugía|intervención|tratamiento|alta|traslado|ingreso|nuevo|nueva|<infinitive>)
        - interpretamos
        - ha|han podido (ser|influir|contribuir|causar|tener)
        - interpretado/adj como
        - desconoce|desconocen|desconocemos|desconocía
        - creemos|pensamos|creo|pienso
        - cree|creen|creía (que|<infinitive>)
        - no se? sabe|saben|sabemos (si|precisar|especificar|concretar)
        - no|sin se? poder/v? descartar/v|descartable|excluir/v
        - orientación|impresión diagnóstica
      # A whole clause is in doubt, with all that its "y" joins.
      hedged_clauses:
        - (~no|fue|siendo) posible|probable|improbable (que)
        - parece|parecía|creemos|pensamos (que)
        - (<edge>|<sentence_end>) al parecer
      # What would explain the symptoms stands before its verb.
      explanations:
        - (que) justificaría|justificarían|explicaría|explicarían
      hedged_links:
        - (relación) probable|posible (a|al|con)
      under_review:
        - (para) valorar (~<determiner>|a|evolución|respuesta|si|<end>)
        - valorar|revalorar|evaluar (la? posible|posibilidad|necesidad|cirugía|intervención|tratamiento|ingreso|<infinitive>)
        - (~para|tras|a|de|al) valorar (si)
        - (<start>) valorar (~<determiner>|evolución|control|<end>)
      unclear_signs:
        - sin|no <word>? <word>? claro/adj|aparente|aparentes (~<end>)
      hedged_nouns:
        - (origen|causa|etiología|significado|naturaleza) desconocido/adj|incierto/adj|indeterminado/adj
      hedged_either: [versus|vs]
      question_marks: [(<word>) <question_mark>]
    boundaries:
      hedge_ends:
        - pero|aunque|porque|dado|dada|tras|<gerund>|motivo
        - por lo
        - ya|así que
        - (<word> ~que|no|si|<clitic>) se|nos
        - (~no|<clitic>|que|parecer) -amos|-imos
        - además|sin|sino|cuyo|cuya|según
        - y|e (~<end> ~<end>* <finite>)
        - y|e (se|que|con|sin|no|en|un|una|el|la|de|por|también|-mente|-amos|-imos|-ado|-ada|<finite>)
        - (<word> <word>) que (no? <clitic>? ha|han|fue|se|precisa|precisó|requiere|requirió|ingresa|acude|cede|mejora|evoluciona)
        - en paciente
        - debido|junto|pese a|al|con
        - así como
        - sobre todo
        - al (<infinitive>)
        - con (buena|buen|mala|mejoría|evolución|respuesta|resolución|recuperación)
        - y|e (<end>|dado|dada|para|tras|ante|posterior)
        - (~<subordinator>|<clitic>|<negator>) -ó
      clause_ends:
        - pero|aunque|porque|motivo
        - por lo
        - ya|así que
        - y|e (se|que|no|-amos|-imos|<finite>)
      finding_starts:
        - <seen>|muestra|muestran|mostró|mostrado|mostrando|hallándose|objetivándose|apreciándose|neuroimagen|hallazgo|interés|manifiesto|presenta
      hedge_starts: [de|con|por|a|y|que]
      hedge_asides:
        - ", en|a nuestra|nuestro|mi opinión|juicio ,"
      hedge_colons:
        - (diagnóstica|con|de) <colon>
        - (al parecer) <comma>
        - (que <comma> probablemente|posiblemente) <comma>
        - (posible|probable|parece|creemos|pensamos que) <comma>
