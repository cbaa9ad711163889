operators:
  hypothetical:
    description: Findings that could come, such as risks, warnings and conditions.
    cues:
      conditions:
        - si (~<end>|que|bien|refiere)
        - en caso de|del
        - ante (cualquier|aparición|nuevos|nuevo|signos|síntomas|empeoramiento)
        - ante la (aparición)
        - (<seek_care> ...) ante
        - a menos que
        - salvo que
        - (<start>) ante (~la|el|los|las|<end> ... <comma>? ... <comma>? ... <seek_care>)
        - (<start>) de (persistir|aparecer|presentar|presentarse|reaparecer|empeorar|continuar|haber|notar|producirse)
      precautions:
        - vigilar|vigile|vigilará|vigilando|vigilancia|monitorizar
        - signos|síntomas|datos|criterios de alarma (<colon>|como|<opening_bracket>)
        - (~sin|no|ni) signos|síntomas|datos|criterios de alarma (por|para|ante|que ... <colon>)
        - (explica|explican|explico|informa|advierte|instruye|enseñan de|sobre? los?) signos|síntomas|datos (de)
        - (explica|explican|informa|advierte|posibles de? los?) efectos secundarios|adversos
        - puede|pueden|podría|podrían causar|producir|provocar|ocasionar|dar|aparecer|desarrollar|presentar|notar
        - riesgos (~<end>* <opening_bracket>|<colon> ~no|ninguna|sin)
        - posibles complicaciones
        - advierto|advierte|advertimos|advertido/adj de|del|sobre (~la|los|las|<end>)
      risks:
        - (~factor|factores) riesgo|riesgos|peligro alto|elevado|bajo|moderado? de|del|para
        - profilaxis|prevención|cribado|despistaje|tamizaje|vacuna|vacunación|vacunado/adj de|del|para|contra|frente
        - prevenir|evitar
      conditions_above_lines:
        - si (presenta|aparece|aparecen|tiene|nota? <colon> <line_break>)
        - en caso de (<colon> <line_break>)
        - ante (<colon> <line_break>)
        - signos|síntomas|datos|criterios de alarma (<colon> <line_break>)
      conditions_above:
        - si (presenta|aparece|aparecen|tiene|nota? <colon> <line_break> <bullet>|<number>)
        - en caso de (<colon> <line_break> <bullet>|<number>)
        - ante (<colon> <line_break> <bullet>|<number>)
        - signos|síntomas|datos|criterios de alarma (<colon> <line_break> <bullet>|<number>)
    not_cues:
      no_conditions:
        - como si
        - si (<line_break>)
        - sí
        # A "sí" typed without its accent.
        - (<colon>) si (<word> <word>? <colon>)
        - (no|niega ~<end>* <comma>) si (~<infinitive>|<end>* <sentence_end>|<edge>)
        - (sabe|sabemos|claro|desconoce|pregunta|pero|aunque) si
    boundaries:
      # What is to be done then.
      consequences:
        - pero|aunque|porque|entonces|dado|dada|tras|tomar|tome|suspender|iniciar|añadir|administrar|valorar|solicitar
        - (~que|cuales|para) <seek_care>
        - en un|una|este|esta? paciente
        - de|por|para su|sus
      # A comma before more of the warning.
      warning_commas:
        - ", (~se|<finite>|<infinitive>|<patient>|<gerund>|<seek_care>|tome|puede|control|<end>)"
        - (riesgos|complicaciones|alarma ...) <colon>|<opening_bracket>
        - (alarma|de|si|presenta|aparece|como|vigilar) <colon>|<opening_bracket>
      listed_risks:
        - (riesgos ...) <colon>|<opening_bracket>
    stop_at: [punctuation, consequences]
    pass_over: [warning_commas]
    rules:
      risks: {stop_at: [punctuation, consequences, coordinators, grounds], pass_over: [bare_items, listed_risks]}
      conditions_above_lines: {stop_at: [sentence_end], pass_over: [item_lines], second_cue: restart}
      conditions_above: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
    examples:
      - Volver si [aparece fiebre, vómitos o dolor intenso].
      - En caso de [sangrado], suspender la aspirina de su angina.
      - Si [fiebre] tomar paracetamol.
      - Vigilar [enrojecimiento y supuración].
      - Alto riesgo de [caídas] por su neuropatía.
      - Se advierte de efectos adversos [como exantema y náuseas].
      - Se comentan los riesgos de [la punción (cefalea, sangrado]).
      - Ante [fiebre alta o vómitos], acudir a urgencias.
      - Ante fiebre alta, se pide analítica.
      - De [persistir la tos], control por su médico.
      - Heparina para prevenir [trombosis].
      - "Acudir si:\n- [fiebre]\n- [debilidad]\nLa herida está infectada."
      - No tos, pero si fiebre.
      - Sí refiere mareo.
      - "Volver ante:\n[disnea]\n[síncope]"
      - "Acudir si:\n[fiebre]\n[debilidad]\n\nHerida infectada"
      - Se explican los síntomas [de hipoglucemia].
      - Nota como si tuviera fiebre.
