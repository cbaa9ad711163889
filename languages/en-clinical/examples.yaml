# The default strategy's scopes. A cue stays outside the brackets.
examples:
  # Lists.
  - No [fever, chills, nausea or vomiting].
  - Denies [headache, neck stiffness, double vision, numbness in the hands, falls and tremor].
  - No [rash, joint swelling, mouth ulcers].
  - No [mass, nodule or effusion is seen].
  - She does not [have a cough, wheeze or sore throat].
  - Negative for [melena (black stools), jaundice and itch].
  - No [fever], mild cough.
  - No [edema], murmur present.
  - No [pallor], bruising noted on the arm.
  - No [pus] at the site of the burn.
  - Denies [nausea], reports heartburn.
  - No [fever] and the wound is red.
  - He is not [in distress], tachycardic.
  - Lungs clear w/o [wheeze, crackles].
  - "No [sign of\nCrohn's disease]."
  # Lines and forms.
  - "Denies:\n- [fever]\n- [night sweats]\nReports a cough."
  - "Negative for:\n[1. Rash.\n2. Itch].\nAssessment: gout"
  - "No history of:\n• [stroke]\n• [seizures]\n\nGout since May."
  - "Denies:\n[Fever]\n[Weight loss]\nPlan: treat the cough"
  - "Denies: [fever, chills]."
  - "- No [fever]\n- Cough"
  - "[Allergies]: none known"
  - "[Fever]: no\nCough: yes\n[Chest pain]: denies"
  - "cough: yes\n[fever]: no\nrash: yes"
  - "[Smoker]? No."
  - "[Fever] (-), cough (+)"
  - (+) cough (-) [fever]
  - "ROS: +cough, -[fever]"
  - "Lungs: no [wheeze]"
  # Cues after and around their finding.
  - "[Sepsis was] ruled out."
  - The scan ruled [appendicitis out].
  - We ruled out [a fracture].
  - She was ruled out for [infarction].
  - Has a cough, [influenza swab] negative.
  - "[Rash, itch and swelling are] absent."
  - Has a cough and [the cultures were] negative.
  - "[A pneumothorax is] not [seen]."
  - "[The nausea has] resolved."
  - Now [pain]-free.
  - The biopsy failed [to show dysplasia].
  # Prefixes.
  - A[febrile] and an[icteric], with a cough.
  - Abdomen non[tender], non-[distended].
  # Near misses.
  - The patient with diabetes has no [fever].
  - A man with no [cardiac history] presents with syncope.
  - Rest did not [relieve] the pain.
  - Antacids have not [really helped] the heartburn.
  - No [change] in the effusion.
  - No [change in vision or headache].
  - The rash has not [resolved].
  - The rash has partially resolved.
  - No [pain] since the fracture.
  - No [complaints] other than fatigue.
  - Pneumonia cannot be ruled out.
  - Admitted to rule out sepsis.
  - Work-up for syncope was negative.
  - Gram-negative bacteremia.
  - Not only cough but also fever.
  - Diabetes without [complications], asthma.
  - Small amount of free fluid.
  - No [lymph node or non-healing ulcer].
