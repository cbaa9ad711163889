# The patient's past, and other people's findings. A heading's scope takes one of three shapes: the rest of its
# line, the bulleted lines below it, or the short lines below it.
operators:
  historical:
    description: Findings from the patient's past.
    cues:
      histories:
        - antecedente|antecedentes|antec (~familiar|familiares|heredofamiliares|heredo|<end>)
        - historia|historial|hx previa|personal|médica? de|del
        - ap de
        - intervenido/adj|operado/adj de|del|por
        - (<start>) previamente|anteriormente
      past_headings:
        - antecedente|antecedentes|antec (~familiar|familiares|heredofamiliares|heredo|<end>? ~familiares|<end>? ~familiares|<end>? <colon>)
        - (<edge>|<sentence_end>|<bullet>) ap|app|iq (<colon>)
        - intervenciones|cirugías|enfermedades quirúrgicas|previas (<colon>)
      past_above_lines:
        - antecedente|antecedentes (~familiar|familiares|heredofamiliares|heredo|<end>? ~familiares|<end>? ~familiares|<end>? <colon> <line_break>)
        - (<edge>|<line_break>) antecedentes (personales|médicos|quirúrgicos|patológicos* <line_break>)
        - (<edge>|<sentence_end>) ap|app (<colon> <line_break>)
      past_above_bullets:
        - antecedente|antecedentes (~familiar|familiares|heredofamiliares|heredo|<end>? ~familiares|<end>? ~familiares|<end>? <colon> <line_break> <bullet>|<number>)
        - (<edge>|<line_break>) antecedentes (personales|médicos|quirúrgicos|patológicos* <line_break> <bullet>|<number>)
        - (<edge>|<sentence_end>) ap|app (<colon> <line_break> <bullet>|<number>)
      # They reach one phrase.
      former:
        - ex (<word>)
        - ex+
        - (<start>|con|de|un|una) antiguo/adj (~<end>|<preposition>|<conjunction>)
        - episodio|episodios previo|previos|anterior|anteriores de
        - dejó de (fumar|beber|consumir)
      # A time after its finding.
      dated:
        - (~desde|de) hace más? de? unos? <count>? año|años
        - <count> año|años antes|atrás
        - en <month>|el? de|año? <year>
        - <opening_bracket> <year> <closing_bracket>
        - en la|su infancia|niñez|juventud|adolescencia
        - de niño|niña|joven
        - en el pasado
        - el año pasado
        - a los <count> años|meses (de edad|vida)
        - (padeció|tuvo|sufrió|pasó|diagnosticado/adj|operado/adj|intervenido/adj ...) a|con los? <count> años
      earlier:
        - (~<start>|<preposition>|día|días|semana|semanas|mes|meses|estudio|estudios|control|controles|los|las|el|la) previo/adj|antiguo/adj (~a|al)
      # A time before it.
      back_then:
        - (<edge>|<sentence_end>) hace más? de? unos? <count>? año|años (~que)
        - (<edge>|<sentence_end>) en <month>|el? de|año? <year>
        - (<edge>|<sentence_end>) en la|su infancia|niñez|juventud|adolescencia
        - (<edge>|<sentence_end>) de niño|niña|joven
    not_cues:
      recent_histories:
        - historia de (<count> horas|días|semanas|meses)
        - historia de la enfermedad
      first_seen:
        - (no <word>) previamente
      # In an examination, "AP" is the lungs' sounds.
      auscultation:
        - (ac <colon> ... <comma>? ... <comma>? ... <sentence_end>? <sentence_end>) ap
        - ap (<colon> mv|mvc|murmullo|crepitantes|sibilancias|sibilantes|roncus|hipoventilación|hipofonesis|normoventilación|ventilación|buena|ruidos|estertores)
    boundaries:
      # The note comes to the present.
      the_present:
        - acude|acudió|ingresa|ingresó|consulta|consultó|presenta|refiere|comienza|inicia|llega|viene|aqueja|remitido/adj|derivado/adj|traído/adj|ahora|hoy|actualmente|actual|pero|aunque|quien|niega
        - que (<clitic>? <finite>)
        - enfermedad (actual)
        - <section> (<word>? <colon>)
        - antecedentes (familiares)
      # The next heading, in a section that runs over several lines or sentences.
      next_heading:
        - <section> (~<colon>? ~<colon>? <colon>)
        - enfermedad (actual)
      # A sentence that only names more items.
      item_sentences:
        - <full_stop> (~<item_break>|<affirming>|<section>|<finite> ~<not_past>* ~<not_past>* <full_stop>|<comma>|<edge>|<line_break>|<opening_bracket>)
        - <full_stop> (ex|ex+|portador/adj|intervenido/adj|diagnosticado/adj ~<not_past>* ~<not_past>* <full_stop>|<comma>|<edge>|<line_break>|<opening_bracket>)
        - (antecedente|antecedentes <word>? <word>? <word>?) <colon>
      section_lines:
        - (<colon>|antecedentes|personales|familiares|médicos|quirúrgicos|patológicos) <line_break>
        - <line_break> (~<finite>|<patient>|<section>|<end>|el|la|se|hoy|desde|actualmente ~<finite>|<end>|desde|hoy|actual* <line_break>|<edge>|<comma>|<full_stop>|<opening_bracket>)
      # What began then goes on.
      ongoing:
        - desde|comenzó|empezó|inició|inicio|iniciado/adj
    stop_at: [sentence_end, semicolon, the_present]
    pass_over: [open_ends]
    rules:
      past_headings: {stop_at: [sentence_end, the_present], pass_over: [open_ends, item_sentences], second_cue: restart}
      past_above_lines: {stop_at: [line_break, next_heading], pass_over: [section_lines], second_cue: restart}
      past_above_bullets: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
      former: {right: 3, stop_at: [punctuation, coordinators, grounds, the_present], pass_over: [], second_cue: nest}
      dated:
        left: 10
        right: 0
        left_stop_at: [punctuation, nexus, the_present]
        void_at: [ongoing]
        pass_over: []
        second_cue: nest
      earlier: {left: 3, right: 0, left_stop_at: [punctuation, coordinators, test_edge], pass_over: [], second_cue: nest}
      back_then: {stop_at: [sentence_end, semicolon, nexus], void_at: [ongoing]}
    examples:
      - Varón con antecedentes [de asma, gota e ictus] que acude por fiebre.
      - Operada de [apendicitis], ahora con cefalea.
      - "AP: [Asma. Gota]. Refiere tos."
      - "Antecedentes [personales:\n- asma\n- gota (pie izquierdo)]\nDiagnóstico: neumonía"
      - "ANTECEDENTES\n[Asma]\n[Insuficiencia renal]\nTRATAMIENTO\nInsulina"
      - "AP:\n[Asma] plan: tratar la tos"
      - Ex[fumador], con tos.
      - Ex [bebedor].
      - Debilidad e [ictus] previo.
      - "[Neumonía] en 2009, hoy tos."
      - Hace cinco años [tuvo hepatitis].
      - Dolor desde hace dos años.
      - El dolor comenzó hace dos años.
      - Historia de tres días de tos.
      - "Antecedentes:\n- [Enfermedad de Crohn]\n- [Gota]\nEnfermedad actual: tos"
      - Bocio no conocido previamente.
      - "AC: rítmico. AP: sibilancias."
      - "AP: [Cardiopatía isquémica con dos stents. Gota]. Fiebre desde ayer."
      - "[Tuvo sarampión] a los seis años."
      - Antecedentes familiares de gota.

  family:
    description: Findings of a relative or of someone else.
    cues:
      family_histories:
        - antecedente|antecedentes|antec|historia|historial|carga personales? ni|o|y? familiar|familiares|heredofamiliares|materno/adj|paterno/adj
        - af|ahf (de)
        - familiar|familiares (de? primer|segundo? grado? con)
      family_headings:
        - antecedente|antecedentes|historia familiar|familiares|heredofamiliares (de? interés? <colon>)
        - (<edge>|<sentence_end>|<bullet>) af|ahf|familiares (<colon>)
      family_above_lines:
        - antecedentes|historia familiar|familiares|heredofamiliares (<colon>? <line_break>)
        - (<edge>|<sentence_end>) af|ahf (<colon> <line_break>)
      family_above_bullets:
        - antecedentes|historia familiar|familiares|heredofamiliares (de? <colon>? <line_break> <bullet>|<number>)
        - (<edge>|<sentence_end>) af|ahf (<colon> <line_break> <bullet>|<number>)
      ill_relatives:
        - <relative> (<kin_trait>? que? no? con|sin|tiene|tienen|tuvo|tuvieron|tenía|padece|padecen|padeció|padecía|sufre|sufrió|presentó|murió|falleció|fallecido/adj|muerto/adj|diagnosticado/adj|afecto/adj|afectado/adj|portador/adj|operado/adj|intervenido/adj|enfermo/adj|diabético/adj|hipertenso/adj|asmático/adj|epiléptico/adj|celíaco/adj|fumador/adj|bebedor/adj|<colon>|<dash>)
        - <relative> (<kin_trait>? es|era|fue|son|está|ha ~quien|el|la|notado|observado|visto|traído|llamado|preocupado/adj|presente)
        - <relative> (<kin_trait>? se? le|les han? diagnosticar/v|detectar/v|operar/v|encontrar/v|dio)
      # The relative after the finding.
      in_relatives:
        - en <kin_lead>? <relative>
        - en la|su familia
        - en|por la? rama|línea|vía materna|paterna
        - por parte de <kin_lead>? <relative>
        - <opening_bracket> <kin_lead>? <relative> (<closing_bracket>|<comma>|y|<kin_trait>)
        - (<word>) <colon>|<dash> <kin_lead>? <relative> (<line_break>|<edge>|<full_stop>)
    not_cues:
      # The relative only speaks, or comes along; or the patient is the relative.
      companions:
        - (por|según|con|a <kin_lead>?) <relative> (~<colon>|le|les|se|diagnosticado/adj|fallecido/adj|afecto/adj|diabético/adj|hipertenso/adj)
        - (según|por <kin_lead>?) <relative>
        - (acompañado/adj|compañía de <kin_lead>?) <relative>
    boundaries:
      # The note comes back to the patient.
      own_story:
        - pero|aunque|acude|acudió|ingresa|consulta|refiere|niega|ahora|hoy|actualmente|personales|<patient>
        - <section> (<word>? <word>? <colon>)
        - enfermedad (actual)
      own_findings:
        - (<finite> ...) y|e
    stop_at: [sentence_end, semicolon, own_story]
    pass_over: [open_ends]
    rules:
      family_headings: {stop_at: [sentence_end, own_story], pass_over: [open_ends, item_sentences], second_cue: restart}
      family_above_lines: {stop_at: [line_break, next_heading], pass_over: [section_lines], second_cue: restart}
      family_above_bullets: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
      in_relatives:
        left: 8
        right: 0
        left_stop_at: [punctuation, own_story, own_findings]
        pass_over: []
        second_cue: nest
    examples:
      - Antecedentes familiares [de cáncer de colon y gota], acude por sangrado.
      - "Antecedentes familiares: [diabetes, ictus]. Refiere tos."
      - "Antecedentes familiares:\n- [glaucoma]\n- [melanoma]\nDiagnóstico: migraña"
      - "ANTECEDENTES FAMILIARES\n[Glaucoma]\n[Cardiopatía]\nEl paciente tiene asma."
      - Su padre [murió de un ictus y] ella tiene migrañas.
      - Madre [con lupus]; presenta exantema.
      - Tiene asma y [cáncer de mama] en una tía.
      - Asma, [glaucoma] (padre).
      - A su padre [le detectaron un tumor].
      - La madre refiere fiebre.
      - Traído por su esposa con dolor torácico.
