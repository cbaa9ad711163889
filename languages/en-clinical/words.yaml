# Word classes of clinical notes, which the rules name as <class>.
words:
  # Stems that a prefix negates. A word that the pack lists whole is not cut, so none lists "afebrile".
  negatable: [febrile, pyrexial, pyretic, symptomatic, icteric, cyanotic, traumatic, tender, distended, smoker,
    smokers, smoking, drinker, diabetic, pregnant, labored, laboured, productive, bloody, bilious, purulent,
    erythematous, edematous, oedematous, pruritic, painful, palpable, displaced, focal, toxic, ischemic, ischaemic,
    malignant, metastatic, obstructive, obstructed, ruptured, infected, inflamed, injured, enlarged, dilated,
    radiating, exertional, pleuritic, fluctuant, jaundiced, diaphoretic, vaccinated]
  be: [is, are, was, were, be, been, being, remains, remain, remained]
  modal: [will, would, should, can, could, may, might, must]
  adverb: [-ly, also, all, both, again, now, then, later, still, yet, ever, since, thus, therefore, further, either]
  # Verbs that give a clause of its own.
  finite: [is, are, was, were, has, have, had, does, did, <modal>, remains, remain, remained, persists, persist,
    persisted, continues, continued, presents, presented, complains, complained, reports, endorses, endorsed, admits,
    states, stated, describes, says, feels, appears, appeared, seems, looks, shows, showed, reveals, revealed,
    demonstrates, confirms, develops, developed, underwent, undergoes, received, receives, takes, took, uses, smokes,
    drinks, comes, came, returns, attends, attended, arrives, arrived, became, began, requires, needs, suffers,
    suffered, sustained, experiences, died, fell, woke, improves, worsens]
  seen: [seen, noted, identified, observed, found, detected, appreciated, visualized, visualised, demonstrated, present,
    evident, apparent, visible, palpable, palpated, felt, heard, audible, elicited, reported, documented, recorded,
    encountered, shown, isolated, confirmed, detectable, appreciable, mentioned, described, revealed, discovered]
  done: [done, performed, obtained, attempted, given, administered, needed, required, indicated, necessary, available]
  gone: [resolved, disappeared, subsided, gone, ceased, abated, remitted]
  # After "the", a lesion that the note already knows of.
  lesion: [lesion, lesions, mass, masses, nodule, nodules, tumor, tumour, cyst, cysts, wound, wounds, ulcer, ulcers,
    fracture, scar, incision, hematoma, haematoma, abscess, aneurysm, hernia, polyp, collection, laceration, burn, rash,
    -oma, -omas]
  # The words between "call" or "return" and the signs to do so for.
  seeking_care: [back, to, the, us, your, his, her, a, our, or, and, go, come, return, call, seek, nearest, ed, er, clinic,
    office, hospital, emergency, department, room, medical, urgent, immediate, primary, care, attention, advice, help,
    doctor, physician, provider, surgeon, nurse, pcp, gp, md, 911, 999, immediately, promptly, sooner, earlier, right, away,
    here]
  # What one returns for that is no warning sign.
  errand: [follow, followup, a, an, his, her, your, results, suture, staple, removal, review, recheck, routine, repeat,
    appointment, <number>]
  # No item of a past history holds these.
  not_past: [<end>, <finite>, <patient>, <affirmed>, today, yesterday, now, new, this, since, for, hours, days, weeks]
  patient: [patient, pt, he, she, i, we, they, you]
  # Words with which a note goes on to what the patient does have.
  affirming: [<patient>, there, it, this, his, her, the, only, just, still, now, then, also, otherwise, overall, however,
    instead, today, currently, positive, pos, +, normal, stable, good, well, fine, intact, soft, supple, clear, regular,
    alert, awake, oriented, comfortable, warm, moist, equal, unremarkable, mild, mildly, moderate, moderately, slight,
    slightly, minimal, minimally, trace, small, some, occasional, marked, ongoing, persistent, continuing, residual,
    unchanged, improved, improving, likely, probable, probably, possible, possibly, suspect, suspected, consistent,
    maybe, perhaps, presumed, presumably, presumptive, questionable, query, apparent, apparently, concerning, suspicious,
    suspicion, rule, r, cannot, can't, consider, might, may,
    compatible, suggesting, suggestive, indicating, admitted, presenting, complaining, reporting, endorsing, referred,
    diagnosed, treated, started, given, discharged, transferred, brought, found, noted, notes, tolerating, ambulating,
    doing, resting, taking, continue, start, plan, recommend, please, follow, return, call, known, a, an, one, two,
    followed, accompanied, witnessed, daily, nightly, weekly, rare, current]
  # No bare item of a list holds these.
  item_break: [<end>, <finite>, <patient>, <negator>, but, however, although, though, because, who, which, denies, denied]
  item_end: [<comma>, <sentence_end>, <edge>, <semicolon>, <closing_bracket>, <dash>, and, or, nor, "&", but, however, although,
    though, because, since, who, which]
  # What says that the item before it is there.
  affirmed: [present, positive, persists, persisting, ongoing, improving, improved, worsening, worse, better, unchanged,
    stable, controlled, normal, intact, soft, clear, regular, supple, yes, +, noted, seen]
  change_verb: [improve/v, worsen/v, change/v, increase/v, decrease/v, reduce/v, relieve/v, resolve/v, help/v, ease/v,
    alleviate/v, aggravate/v, exacerbate/v, affect/v, alter/v, control, controls, controlled, controlling, explain/v,
    respond/v, subside/v, settle/v, progress/v, prevent/v, stop, stops, stopped, treat/v, tolerate/v, limit/v, better,
    worse]
  change_noun: [change, changes, improvement, worsening, increase, decrease, reduction, relief, resolution, progression,
    deterioration, response, difference, growth, enlargement, extension, cause, causes, explanation, reason, source,
    etiology, aetiology, treatment, medication, medications, control]
  # A change in one of these is itself the finding.
  function: [vision, hearing, appetite, weight, bowel, bladder, urinary, urine, stool, stools, mental, mentation, mood,
    voice, speech, sleep, taste, smell, behavior, behaviour, personality, sensation, gait, skin, color, colour,
    consciousness, memory, strength, energy, exercise, menstrual, visual]
  work_up: [workup, work, evaluation, assessment, investigation, investigations, imaging, ct, cta, mri, scan, ultrasound,
    xray, ray, radiograph, radiographs, cxr, ecg, ekg, echo, echocardiogram, endoscopy, colonoscopy, egd, biopsy,
    examination, exam]
  bullet: [<dash>, "*", •, ·, ‣, ◦, ▪, ●, ○, ■, ">"]
  minus: [<dash>, −]
  empty_box: [☐, □]
  tick: [x, ☑, ☒, ✓, ✔]
  answer: [yes, no, none, nil, denies, denied, negative, neg, positive, absent, present, never]
  # The first word of a heading.
  section: [assessment, plan, impression, diagnosis, diagnoses, dx, exam, examination, physical, pe, vitals, vital,
    medications, medication, meds, allergies, social, sh, shx, family, fh, fhx, past, pmh, pmhx, psh, history, hpi, ros,
    review, labs, laboratory, results, imaging, findings, chief, cc, complaint, subjective, objective, course,
    hospital, current, presenting, reason, procedure, recommendations, disposition, discharge, instructions, summary,
    reports, endorses, admits, denies, complains, positive, symptoms, today]
  relative: [mother, mom, mum, father, dad, parent, parents, sister, sisters, brother, brothers, sibling, siblings, son,
    sons, daughter, daughters, aunt, aunts, uncle, uncles, cousin, cousins, niece, nephew, grandmother, grandfather,
    grandma, grandpa, grandparent, grandparents, grandson, granddaughter, relative, relatives, twin, wife, husband,
    spouse, partner, boyfriend, girlfriend, roommate, friend, coworker, classmate, mgm, mgf, pgm, pgf]
  relative_owner: [mother's, father's, mom's, dad's, sister's, brother's, son's, daughter's, wife's, husband's]
  kin_lead: [his, her, my, their, the, patient's, a, an, both, one, two, three, several, multiple, <number>, maternal,
    paternal, older, younger, elder, first, second, degree, half, other, any]
  month: [january, february, march, april, may, june, july, august, september, october, november, december]
  period: [minute, minutes, hour, hours, day, days, week, weeks, month, months, year, years, wk, mo, yr]
  # From 1950 to 2039.
  year: [1950, 1951, 1952, 1953, 1954, 1955, 1956, 1957, 1958, 1959, 1960, 1961, 1962, 1963, 1964, 1965, 1966, 1967,
    1968, 1969, 1970, 1971, 1972, 1973, 1974, 1975, 1976, 1977, 1978, 1979, 1980, 1981, 1982, 1983, 1984, 1985, 1986,
    1987, 1988, 1989, 1990, 1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005,
    2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024,
    2025, 2026, 2027, 2028, 2029, 2030, 2031, 2032, 2033, 2034, 2035, 2036, 2037, 2038, 2039]
