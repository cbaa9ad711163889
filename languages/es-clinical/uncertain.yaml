operators:
  uncertain:
    description: Findings that are suspected, likely, unlikely or still to be ruled out.
    cues:
      suspicions:
        - (~lo|antes|es|fue|sea|era|siendo|resulta) posible|posibles (~<end>)
        - (es) posible (que)
        - probable|probables|improbable|dudoso/adj|presunto/adj|supuesto/adj|presumible|prob|sosp (~<end>)
        - posiblemente|probablemente|presumiblemente|dudosamente|aparentemente|quizá|quizás
        - tal vez
        - dudo|dudamos|creo|creemos|pensamos de? que
        - al parecer
        - sospechar/v (~<end>)
        - sospecha|sospechas|sospechoso/adj|posibilidad|duda|dudas|presunción clínica|diagnóstica|radiológica? de|del
        - sugestivo/adj|sugerente|sugerentes|indicativo/adj de|del
        - sugiere|sugieren|sugería|sugerían|sugiriendo|sugirió
        - compatible|compatibles con
        - impresiona|impresionan|impresionaba
        - orienta|orientan|orientaba a|hacia
        - parece|parecen|parecía
        - podría|podrían|pudiera|pudieran
        - puede|pueden (ser|tratarse|corresponder|estar|deberse|haber|representar|indicar|sugerir)
        - hace|hacen|hizo pensar|sospechar
        - no se? sabe|sabemos si
        - no está|queda claro si
        - no <clitic>? sabe|sabemos|puede precisar|especificar|concretar si
        - se desconoce si
        - no parece|parecen|impresiona|impresionan
        - (<comma>|<opening_bracket>) a valorar (~<end>|por|en|según|con|<determiner>)
        - preocupa|teme (tener|padecer|que)
      to_rule_out:
        - descartar|descartarse|descarte|excluir (~<end>)
        - no se? ha|han|hemos|es|siendo|permite|permiten? poder/v|pudiéndose|posible? descartar/v|excluir/v|descartable (~<end>)
        - d / c
        - no|ni|tampoco <clitic>? permitir/v|poder/v|lograr/v descartar|descartarse|excluir (~<end>)
      differentials:
        - diagnóstico|diagnósticos|dx diferencial|diferenciales
        - sospecha|sospechas (diagnóstica|diagnósticas|clínica? <colon>)
        - diagnóstico|dx presuntivo|probable|provisional (<colon>)
        - diagnóstico|dx de sospecha|presunción (<colon>)
      differentials_above:
        - diferencial|diferenciales|descartar|sospecha|sospechas (de? <colon> <line_break> <bullet>|<number>)
        - diagnóstico|diagnósticos|dx diferencial|diferenciales (<colon>? <line_break> <bullet>|<number>)
      alternatives: [versus|vs]
      # A doubt after its finding.
      doubted:
        - (<word>|<colon>|<opening_bracket>) probable|probables|improbable|dudoso/adj|sospechado/adj (<end>)
        - (~<start>|lo|antes|sea|fuera|como|si|fue) posible|posibles (<end>)
        - a|por|sin descartar|confirmar (<end>)
        - pendiente de descartar|confirmar|confirmación (<end>)
        - no se? ha|han? poder/v|es|está|queda? ser|sido? descartar/v|descartable|excluir/v|confirmado/adj (<end>)
      queried:
        - (<word>|<opening_bracket>) <question_mark> (~<answer>)
    not_cues:
      # Under a negation these only say what is absent.
      denied_signs:
        - (no|sin|ni|niega ~<end>|pero|con|y*) sugestivo/adj|sugerente|sugerentes|indicativo/adj|sospechoso/adj|sospecha|compatible|compatibles de|del|con
        - (no|sin|ni ~<end>|pero|con|y*) sugiere|sugieren
        - (no se?) sospechar/v
        - (se descarta|descartó|descartan la?) posibilidad|sospecha de
        - sin duda|dudas de
        - por supuesto
        - (permite|permiten|permitió|permitieron|permitiendo|pudo|pudimos|logró|tras) descartar|descartarse|excluir
        - (después|luego de) descartar|descartarse|excluir
    boundaries:
      # What the doubt takes for granted.
      grounds:
        - pero|aunque|porque|tras|dado|dada|ante|pese|<gerund>
        - en el? contexto
        - en un|una|este|esta? paciente
        - por lo
        - ya que
        - como causa|origen
        - (~relación|compatible|compatibles|relacionado/adj|asociado/adj|corresponder) con
        - (~que|no|parece|sospecha) se (<word>)
        - que (<finite>)
        - de|por|para su|sus
      alternative_commas:
        - ", (o|u|versus|vs)"
        - ", (~<item_break>|<affirming> ~<item_break>? ~<item_break>? <comma>? ~<item_break>? ~<item_break>? <comma>? o|u|versus|vs)"
      doubt_marks:
        - <colon>|<dash>|<opening_bracket> (posible|probable|improbable|dudoso/adj|poco|a|<question_mark>)
      heading_colon:
        - (diferencial|diferenciales|descartar|sospecha|de|con) <colon>
    stop_at: [punctuation, grounds, coordinators]
    left_stop_at: [punctuation, nexus, coordinators, test_edge]
    pass_over: [alternative_commas, heading_colon]
    examples:
      - Posible [neumonía], asma conocida.
      - Imagen compatible con [atelectasia, cicatriz o infección].
      - Sospecha de [embolia] en paciente con cáncer de pulmón.
      - No se puede descartar [una fractura].
      - Ingresa para descartar [sepsis].
      - Tos y [tuberculosis poco] probable.
      - "[Endocarditis]: improbable."
      - "[Apendicitis] a descartar."
      - Hinchazón, [gota] vs [celulitis].
      - Dudo que [sea un infarto].
      - "Diagnóstico diferencial: [migraña, sinusitis y arteritis]."
      - "Descartar:\n- [migraña]\n- [sinusitis]\nTiene asma."
      - Caída (¿[síncope]?).
      - ¿Fumador? No.
      - Sin imágenes sugestivas de absceso.
      - Se descarta neumonía.
      - Tras descartar neumonía, alta.
      - Nódulo, a valorar [quiste frente a tumor].

scopes:
  clause:
    operators:
      uncertain:
        cues: [suspicions, to_rule_out, differentials, differentials_above, alternatives, doubted, queried]
        not_cues: [denied_signs]
        rules:
          differentials: {stop_at: [sentence_end, semicolon, nexus], pass_over: [item_lines]}
          differentials_above: {stop_at: [line_break], pass_over: [bullets]}
          alternatives: {left: 3, pass_over: [], second_cue: nest}
          doubted: {left: 6, right: 0, pass_over: [doubt_marks], second_cue: restart}
          queried: {left: 5, right: 0, pass_over: [doubt_marks], second_cue: restart}
