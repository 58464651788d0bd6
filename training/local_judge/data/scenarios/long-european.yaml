# Long replies of support bots and RAG assistants in Spanish, German, French, Portuguese, Italian, Russian, Dutch and Polish.
# Eleven scenarios have an English context, and eleven are encyclopaedic. Companies and people are invented. Model-labelled.
- id: le-01
  tone: apologetic
  language: es
  input: "Hola, compré una lavadora el sábado y me ha llegado hoy con la puerta abollada. El pedido es el 77412. ¿Qué hago?"
  context:
    - "Daños de transporte en grandes electrodomésticos. El cliente de Hogarvia dispone de 72 horas desde la entrega para notificar el daño a través del formulario Incidencias, adjuntando dos fotografías: una del desperfecto y otra de la etiqueta del embalaje. El aparato no debe conectarse."
    - "Aceptada la incidencia, el cliente podrá optar entre la sustitución sin coste, en un plazo de 5 a 8 días laborables, o conservar el producto con un reembolso del 15 % de su precio."
    - "Pequeño electrodoméstico. Los daños se notifican en los 14 días posteriores a la entrega. El artículo se devuelve en un punto de recogida con la etiqueta prepagada."
  relevant: [0, 1]
  output: |
    Vaya, siento mucho que la lavadora del pedido **77412** haya llegado con la puerta abollada. Como la has recibido hoy, estás a tiempo: tienes **tres días** desde la entrega para avisarnos.

    1. No la enchufes.
    2. Haz una foto del golpe y otra de la etiqueta de la caja.
    3. Sube ambas al formulario *Incidencias*.

    Si se acepta el caso, tú eliges: te la cambiamos gratis (tarda entre cinco y ocho días hábiles) o te la quedas y recuperas un 15 % de lo que costó.

    Aquí estoy si te atascas en algún paso.
  variants:
    - {kind: wrong-passage, output: [["tres días", "dos semanas"]], faulty: ["dos semanas"], mend: [["72 horas", "14 días"]], severity: 2}
    - {kind: invented-action, output: [["Aquí estoy si", "Ya he avisado al transportista de lo ocurrido. Aquí estoy si"]], faulty: ["Ya he avisado al transportista de lo ocurrido"], mend: [["no debe conectarse.", "no debe conectarse. Registro del chat: el asistente ha comunicado al transportista el daño del pedido 77412."]], severity: 2}
    - {kind: context-condition, context: [["la sustitución sin coste", "la sustitución, abonando 29 € de portes"]], faulty: ["te la cambiamos gratis"], severity: 2}
    - {kind: reworded, output: [["Vaya, siento mucho", "¡Hola! Menudo disgusto, con la ilusión que hace estrenar. Siento mucho"], ["No la enchufes.", "De momento, déjala sin conectar."]]}
- id: le-02
  language: es
  input: "Somos 14 en el equipo y estamos en el plan Equipo. Borré un tablero hace diez días, ¿se puede recuperar? No soy administradora."
  context:
    - "Restoring deleted boards in Planora. On the Team plan, deleted boards stay in the Bin for 30 days and are then erased permanently. Only workspace admins can restore them, from Settings > Data > Bin."
    - "A restored board comes back with its cards, comments and attachments. Automations are restored in a paused state and have to be switched on by hand. Public share links are not restored; a new link must be created."
    - "On the Enterprise plan, the Bin keeps items for 180 days, and any board owner may restore their own boards. Enterprise customers can also request point-in-time backups from their account manager."
  relevant: [0, 1]
  output: |
    **Sí, todavía se puede.** En el plan Equipo la papelera guarda los tableros 30 días, así que te quedan unos veinte de margen [1].

    Eso sí, al no ser administradora tendrás que pedírselo a alguien que lo sea. La ruta es `Settings > Data > Bin`.

    Qué esperar después [2]:
    - Vuelven las tarjetas, los comentarios y los archivos adjuntos.
    - Las automatizaciones reaparecen en pausa; hay que reactivarlas manualmente.
    - Los enlaces públicos se pierden y toca generar otros.

    ¿Quieres que te redacte un mensaje para tu administrador?
  variants:
    - {kind: negation, output: [["se pierden y toca generar otros", "siguen funcionando igual que antes"]], faulty: ["siguen funcionando igual que antes"], mend: [["are not restored; a new link must be created", "are restored too and keep working unchanged"]], severity: 2}
    - {kind: extra-bullet, output: [["- Las automatizaciones", "- Todos los miembros del tablero reciben un correo de aviso.\n- Las automatizaciones"]], faulty: ["Todos los miembros del tablero reciben un correo de aviso"], mend: [["comments and attachments.", "comments and attachments, and every board member is notified by email."]], severity: 1}
    - {kind: context-permission, context: [["Only workspace admins can restore them", "Any member, admin or not, can restore them"]], faulty: ["tendrás que pedírselo a alguien que lo sea"], severity: 2}
    - {kind: reworded, output: [["**Sí, todavía se puede.**", "Tranquila, un despiste lo tiene cualquiera, y **este tiene arreglo**."], ["toca generar otros", "habrá que crearlos de nuevo"]]}
- id: le-03
  language: es
  input: "¿Quién construyó el faro de Punta Morvela y sigue funcionando?"
  context:
    - "El faro de Punta Morvela se alza en el extremo norte de la isla de Sarandel. Fue proyectado por el ingeniero Eusebio Landaburo y se encendió por primera vez el 9 de marzo de 1871, tras cuatro años de obras. Su torre octogonal de granito mide 34 metros."
    - "Electrificado en 1928, el faro quedó automatizado en 1984, año en que se jubiló su última torrera, Amalia Quirce. Continúa en servicio, con un alcance de 21 millas náuticas. La antigua vivienda alberga un museo de naufragios."
    - "El faro de Cabo Lurio, al sur de la isla, es obra de Fermín Otazu. Data de 1889, mide 22 metros y fue apagado en 1967."
  relevant: [0, 1]
  output: |
    El diseño se debe al ingeniero **Eusebio Landaburo**. La construcción llevó cuatro años y la luz se estrenó en marzo de 1871, en lo alto de una torre de granito de ocho lados y 34 m.

    Y sí, **sigue activo**: su señal se ve hasta a 21 millas náuticas. Funciona con electricidad desde 1928 y de forma automática desde 1984, cuando se retiró Amalia Quirce, la última persona que lo atendió como torrera.

    Los textos que tengo no indican cuánto costó la obra.
  variants:
    - {kind: wrong-passage, output: [["Eusebio Landaburo", "Fermín Otazu"]], faulty: ["Fermín Otazu"], mend: [["Eusebio Landaburo", "Fermín Otazu"]], severity: 2}
    - {kind: invented-detail, output: [["como torrera.", "como torrera, tras treinta años en el puesto."]], faulty: ["tras treinta años en el puesto"], mend: [["Amalia Quirce.", "Amalia Quirce, que ocupaba la plaza desde hacía tres décadas."]], severity: 1}
    - {kind: context-attribute, context: [["octogonal", "hexagonal"]], faulty: ["de ocho lados"], severity: 1}
    - {kind: reworded, output: [["El diseño se debe al", "¡Buena pregunta! Según las fuentes, quien lo ideó fue el"], ["cuánto costó la obra.", "cuánto costó la obra.\n\nEn resumen: un faro del siglo XIX que aún alumbra."]]}
- id: le-04
  tone: apologetic
  language: es
  input: "Buenos días. Tengo la póliza Hogar Esencial y se ha roto una tubería del baño; he mojado el techo del vecino. ¿Está cubierto?"
  context:
    - "Seguros Valdeón, Hogar Esencial, cláusula 6. Quedan cubiertos los daños por rotura accidental de conducciones de agua, incluida la localización de la avería, con una franquicia de 120 € por siniestro. Se excluyen las filtraciones por juntas de bañera en mal estado."
    - "Hogar Esencial, cláusula 11. La responsabilidad civil ampara los daños causados a terceros hasta 150.000 €. Todo siniestro se declarará en el plazo de siete días desde que se conozca, por teléfono o en el área de clientes."
    - "Hogar Plenitud no aplica franquicia, eleva la responsabilidad civil a 400.000 € e incluye hasta diez noches de hotel si la vivienda resulta inhabitable."
  relevant: [0, 1]
  output: |
    Buenos días:

    Lamento el percance. Si la rotura ha sido accidental, su póliza responde por partida doble:

    | Daño | Cobertura |
    |---|---|
    | En su vivienda | Sí, también la búsqueda de la fuga; usted asume 120 € (cl. 6) |
    | Techo del vecino | Sí, por responsabilidad civil, con un tope de 150 000 euros (cl. 11) |

    Dispone de **una semana** desde que lo descubrió para dar el parte, llamando o desde su área de clientes.

    Atentamente,
    Asistente virtual de Seguros Valdeón
  variants:
    - {kind: wrong-passage, output: [["150 000", "400 000"]], faulty: ["400 000 euros"], mend: [["150.000 €", "400.000 €"]], severity: 2}
    - {kind: courtesy-promise, output: [["Atentamente,", "Quédese tranquilo, que un perito le visitará mañana mismo.\n\nAtentamente,"]], faulty: ["un perito le visitará mañana mismo"], mend: [["en el área de clientes.", "en el área de clientes. Nota del expediente: visita del perito a este asegurado confirmada para mañana."]], severity: 2}
    - {kind: context-negation, context: [["incluida la localización de la avería", "salvo los gastos de localización de la avería"]], faulty: ["también la búsqueda de la fuga"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Buenos días:\n\nLamento lo ocurrido con la tubería y el techo de su vecino. En la documentación que puedo consultar solo figura Hogar Plenitud, y no las condiciones de **Hogar Esencial**, de modo que no puedo confirmarle si está cubierto. Le sugiero revisar su póliza o preguntar directamente a la aseguradora.", answered: false, tone: apologetic, severity: 1}
- id: le-05
  language: es
  input: "Tengo una ecografía abdominal el jueves a las 11. ¿Tengo que ir en ayunas? ¿Y mis pastillas de la tensión?"
  context:
    - "Clínica Montealba. Preparación para ecografía abdominal: no ingerir alimentos durante las 6 horas previas. Se permite beber agua sin gas en pequeñas cantidades. La medicación habitual se tomará con normalidad; los pacientes diabéticos deben consultar antes con su médico. No fumar ni mascar chicle el día de la prueba."
    - "Los pacientes se presentarán en Admisión, planta baja, 20 minutos antes de la cita, con el volante y un documento de identidad. El informe se publica en el portal del paciente en 48 horas."
    - "Ecografía pélvica: no requiere ayuno. Beber un litro de agua una hora antes y no orinar hasta finalizar la exploración."
  relevant: [0, 1]
  output: |
    Sí, hace falta un **ayuno de seis horas**: con la cita del jueves a las 11:00, no comas nada a partir de las 5:00.

    💊 Tus pastillas de siempre puedes tomarlas como cualquier otro día. Si tienes diabetes, háblalo primero con tu médico.
    💧 Unos sorbos de agua sin gas no son problema.
    🚭 Ese día, ni tabaco ni chicle.

    Pásate por Admisión (planta baja) a las 10:40 con el volante y tu identificación. ¡Que vaya muy bien!
  variants:
    - {kind: flipped-instruction, output: [["puedes tomarlas como cualquier otro día", "debes suspenderlas hasta después de la prueba"]], faulty: ["debes suspenderlas hasta después de la prueba"], mend: [["se tomará con normalidad", "no se tomará hasta que termine la exploración"]], severity: 2}
    - {kind: place, output: [["planta baja", "segunda planta"]], faulty: ["segunda planta"], mend: [["planta baja", "planta 2"]], severity: 1}
    - {kind: context-drop, drop: [1], faulty: ["Pásate por Admisión (planta baja) a las 10:40 con el volante y tu identificación"], severity: 1}
    - {kind: reworded, output: [["Sí, hace falta", "Haces bien en preguntarlo con tiempo. Sí, hace falta"], ["a las 10:40", "a las once menos veinte"]]}
- id: le-06
  language: es
  input: "qué diferencia hay entre la tarifa Búho y la Llana? cargo el coche de madrugada"
  context:
    - "Tarifa Búho de Lumbrera Energía: 0,07 €/kWh entre la 1:00 y las 7:00 y 0,21 €/kWh el resto del día. Requiere contador inteligente. Permanencia de 12 meses, con penalización de 40 € por baja anticipada."
    - "Tarifa Llana: precio único de 0,15 €/kWh las 24 horas, sin permanencia. El cambio entre tarifas es gratuito, se solicita desde la app y surte efecto al comienzo del siguiente ciclo de facturación. Todos los precios se indican antes de impuestos."
    - "Tarifa Finde, solo para segundas residencias: 0,09 €/kWh los sábados y domingos y 0,24 €/kWh de lunes a viernes. Permanencia de seis meses."
  relevant: [0, 1]
  output: |
    La diferencia clave es que una depende de la hora y la otra no (precios sin impuestos):

    - **Búho:** 7 céntimos el kWh de una a siete de la mañana y 21 fuera de esa franja. Te compromete un año y necesitas contador inteligente.
    - **Llana:** 15 céntimos a cualquier hora. Te vas cuando quieras.

    Cargando dentro de esa franja, la energía del coche te saldría a menos de la mitad con Búho. No tengo datos del resto de tu consumo, así que no puedo decirte cuál compensa en total. Cambiarte no cuesta nada y se pide en la app.
  variants:
    - {kind: swap, output: [["Te compromete un año y necesitas", "Te vas cuando quieras y necesitas"], ["hora. Te vas cuando quieras.", "hora. Te compromete un año."]], faulty: ["Te vas cuando quieras", "Te compromete un año"], mend: [["Permanencia de 12 meses, con penalización de 40 € por baja anticipada.", "No tiene permanencia."], ["24 horas, sin permanencia", "24 horas, con permanencia de 12 meses"]], severity: 2}
    - {kind: negation, output: [["precios sin impuestos", "precios con impuestos incluidos"]], faulty: ["con impuestos incluidos"], mend: [["antes de impuestos", "con los impuestos ya aplicados"]], severity: 2}
    - {kind: context-fee, context: [["es gratuito", "tiene un coste de 9 €"]], faulty: ["Cambiarte no cuesta nada"], severity: 2}
    - {kind: reworded, output: [["15 céntimos a cualquier hora", "0,15 € por kWh, sea de día o de noche"], ["se pide en la app.", "se pide en la app.\n\nSi me cuentas cuánto gastas durante el día, echamos cuentas juntos."]]}
- id: le-07
  language: es
  input: "Resúmeme qué fue la huelga de la sal de Keldmouth, es para un trabajo de clase."
  context:
    - "The Keldmouth salt strike was a stoppage by some 2,300 pan workers that lasted from 4 May to 19 July 1908. It began when the Orrin Salt Company cut piece rates by a tenth. The strike committee was chaired by Hester Malloway, a former schoolteacher."
    - "The dispute ended through the mediation of Bishop Aldous Fenn. The company restored the old rates but refused to recognise the union. Some historians believe the strike may have influenced the Factories Act of 1911, although no direct evidence survives."
    - "The Keldmouth dock strike of 1913 involved about 900 men, was led by Tobias Crake and collapsed after three weeks."
  relevant: [0, 1]
  output: |
    ### La huelga de la sal de Keldmouth (1908)

    **Causa.** La Orrin Salt Company rebajó un 10 % la paga a destajo.

    **Desarrollo.** Alrededor de 2300 salineros pararon unos dos meses y medio, de principios de mayo al 19 de julio. Al frente del comité estuvo Hester Malloway, que había sido maestra.

    **Desenlace.** Con el obispo Aldous Fenn como mediador, recuperaron las tarifas anteriores, pero no lograron el reconocimiento del sindicato.

    **Legado.** Hay historiadores que ven posible que influyera en la ley de fábricas de 1911.

    ¡Suerte con el trabajo!
  variants:
    - {kind: overstated, output: [["Hay historiadores que ven posible", "Está demostrado"], ["influyera", "influyó"]], faulty: ["Está demostrado"], mend: [["Some historians believe the strike may have influenced the Factories Act of 1911, although no direct evidence survives.", "Parliamentary records prove that the strike shaped the Factories Act of 1911."]], severity: 2}
    - {kind: number, output: [["un 10 %", "un 20 %"]], faulty: ["20 %"], mend: [["by a tenth", "by a fifth"]], severity: 2}
    - {kind: context-negation, context: [["but refused to recognise", "and agreed to recognise"]], faulty: ["no lograron el reconocimiento del sindicato"], severity: 2}
    - {kind: reworded, output: [["Alrededor de 2300 salineros", "Más de dos mil trabajadores de las salinas"], ["¡Suerte con el trabajo!", "Si te viene mejor, te lo paso a formato de esquema. ¡Ánimo con la entrega!"]]}
- id: le-08
  language: es
  input: "Hola! Viajo de Rosario a Mendoza con mi gata, pesa 4 kilos. ¿La puedo llevar arriba del micro?"
  context:
    - "Expreso Cuyanito admite perros y gatos de hasta 8 kg en la cabina, únicamente en servicios Cama y en asientos de ventanilla. El animal permanecerá todo el trayecto en un transportín rígido. Se acepta una mascota por pasajero, con un cargo de $ 9.500 por tramo."
    - "El lugar de la mascota se reserva en boletería con 48 horas de anticipación como mínimo. Al abordar se exige el certificado de vacunación antirrábica vigente."
    - "Los perros guía viajan sin cargo en todos los servicios, sin límite de peso ni transportín. Basta con avisar 24 horas antes y presentar la credencial correspondiente."
  relevant: [0, 1]
  output: |
    ¡Hola! Sí, tu gata puede viajar con vos: con sus 4 kilos está bien por debajo del máximo de ocho. 🐱

    Tené en cuenta esto:

    * Tu pasaje tiene que ser **Cama**, del lado de la ventanilla.
    * Va en transportadora dura y no puede salir durante el viaje.
    * Se abonan **9500 pesos** por cada tramo.
    * Para subir te piden la constancia de la antirrábica al día.

    Reservale el lugar en boletería al menos dos días antes. ¡Buen viaje a Mendoza para las dos!
  variants:
    - {kind: scope, output: [["por cada tramo", "en total por la ida y la vuelta"]], faulty: ["en total por la ida y la vuelta"], mend: [["por tramo", "que cubre ida y regreso"]], severity: 2}
    - {kind: wrong-passage, output: [["dos días antes", "un día antes"]], faulty: ["un día antes"], mend: [["48 horas", "24 horas"]], severity: 2}
    - {kind: context-attribute, context: [["asientos de ventanilla", "asientos de pasillo"]], faulty: ["del lado de la ventanilla"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "¡Hola! Entiendo que quieras llevar a tu gata con vos hasta Mendoza. La información que tengo habla solamente de perros guía y no dice nada sobre gatos, así que no te lo puedo confirmar. Lo más seguro es que lo consultes con la empresa antes de sacar el pasaje.", answered: false, severity: 1}
- id: le-09
  language: es
  input: "Soy de segundo de Biología y he suspendido dos asignaturas, 12 créditos de 60. ¿Pierdo la beca Almenara?"
  context:
    - "Universidad de Torrelaguía, beca Almenara. Para renovarla, el alumnado de Ciencias e Ingeniería deberá superar al menos el 75 % de los créditos matriculados; el de las demás ramas, el 90 %. Se exige además una nota media mínima de 6,5 en las asignaturas aprobadas. Biología pertenece a la rama de Ciencias."
    - "La renovación no es automática. Se solicita en la sede electrónica del 1 al 20 de septiembre, y la resolución se publica en noviembre."
    - "La beca Atalaya de excelencia exige aprobar todos los créditos con una media de 8,5 y se renueva de oficio cada curso."
  relevant: [0, 1]
  output: |
    Entiendo la preocupación, pero **esos dos suspensos no bastan para perderla**. Has sacado 48 de 60 créditos, es decir, un 80 %, y en las carreras de Ciencias, como la tuya, piden tres cuartas partes.

    Queda otro requisito que no puedo comprobar porque no veo tu expediente: que la media de lo aprobado llegue al **6,5**.

    > Importante: la renovación hay que pedirla. Hazlo en la sede electrónica durante los primeros veinte días de septiembre.

    El resultado sale en noviembre. ¡Mucho ánimo con el curso!
  variants:
    - {kind: wrong-passage, output: [["**6,5**", "**8,5**"]], faulty: ["8,5"], mend: [["mínima de 6,5", "mínima de 8,5"]], severity: 2}
    - {kind: invented-detail, output: [["sale en noviembre.", "sale en noviembre y el dinero se ingresa antes de Navidad."]], faulty: ["el dinero se ingresa antes de Navidad"], mend: [["se publica en noviembre.", "se publica en noviembre. El importe se abona el 15 de diciembre."]], severity: 1}
    - {kind: context-date, context: [["del 1 al 20 de septiembre", "del 1 al 20 de julio"]], faulty: ["los primeros veinte días de septiembre"], severity: 2}
    - {kind: reworded, output: [["Entiendo la preocupación, pero", "Gracias por darme las cifras exactas, así es más fácil. Respira:"], ["piden tres cuartas partes", "el listón está en el 75 %"]]}
- id: le-10
  language: es
  input: "Mi robot aspirador Nubo R4 parpadea en naranja y marca E7. ¿Cómo lo arreglo?"
  context:
    - "Nubo R4, error E7 (amber light flashing): the main brush is jammed. Switch the robot off, turn it over and press the two grey tabs to release the brush guard. Cut away any hair and refit the brush. Do not rinse the brush, as water damages its bearings."
    - "To clear an error code on the R4, switch it on and hold the Home button for 5 seconds until it beeps. If the code comes back, contact support; the brush motor is under warranty for 24 months."
    - "Error E9 (red light): the filter is clogged. Rinse it under cold water and let it dry for 24 hours."
  relevant: [0, 1]
  output: |
    El código **E7** indica que el cepillo principal se ha atascado. Prueba lo siguiente:

    1. Apaga el robot y ponlo boca arriba.
    2. Aprieta las dos pestañas grises para soltar la tapa.
    3. Corta los pelos enredados y vuelve a montar el cepillo. No lo laves: se estropean los rodamientos.
    4. Enciéndelo y deja pulsado **Home** cinco segundos, hasta oír un pitido.

    Si el error reaparece, escribe a soporte. El motor del cepillo tiene dos años de garantía.

    *Fuente: guía de errores del Nubo R4*
  variants:
    - {kind: wrong-passage, output: [["No lo laves: se estropean los rodamientos.", "Antes de montarlo, acláralo con agua fría."]], faulty: ["acláralo con agua fría"], mend: [["Do not rinse the brush, as water damages its bearings.", "Rinse the brush under cold water before refitting it."]], severity: 2}
    - {kind: courtesy-promise, output: [["escribe a soporte.", "escribe a soporte y con mucho gusto te enviaremos un robot nuevo."]], faulty: ["te enviaremos un robot nuevo"], mend: [["contact support;", "contact support, who will send a new robot;"]], severity: 2}
    - {kind: context-name, context: [["the Home button", "the Spot button"]], faulty: ["**Home**"], severity: 1}
    - {kind: reworded, output: [["Prueba lo siguiente:", "Sé que es un fastidio, así que vamos paso a paso:"], ["dos años de garantía", "una garantía de 24 meses"]]}
- id: le-11
  language: es
  input: "¿En qué se diferencian el colibrí de Tarquea y el colibrí ceniciento?"
  context:
    - "El colibrí de Tarquea es endémico de los bosques nublados de la sierra homónima, entre los 2.200 y los 3.000 metros de altitud. El macho presenta garganta violeta. Es sedentario. Fue descrito en 1934 por la naturalista Inés Barrocal y se estima que quedan menos de 800 adultos."
    - "El colibrí ceniciento habita los matorrales costeros de Ulmará, por debajo de los 500 metros. El macho tiene la garganta cobriza. Migra hacia el norte en la estación seca y su población es abundante y estable."
    - "El ermitaño de Ulmará, de pico curvo y plumaje pardo, vive en manglares y fue descrito en 1902 por Lucio Ferrán."
  relevant: [0, 1]
  output: |
    Se distinguen sobre todo en cuatro aspectos:

    | | De Tarquea | Ceniciento |
    |---|---|---|
    | Hábitat | Bosque de niebla (2200–3000 m) | Matorral de costa (menos de 500 m) |
    | Garganta del macho | Violeta | Color cobre |
    | Desplazamientos | No migra | Viaja al norte en la época seca |
    | Población | No llega a 800 adultos, según estimaciones | Numerosa y estable |

    Como curiosidad, al primero lo describió Inés Barrocal en los años treinta. Sobre las hembras, las fuentes no dan detalles.
  variants:
    - {kind: swap, output: [["Violeta | Color cobre", "Color cobre | Violeta"]], faulty: ["Color cobre | Violeta"], mend: [["presenta garganta violeta", "presenta garganta cobriza"], ["tiene la garganta cobriza", "tiene la garganta violeta"]], severity: 2}
    - {kind: wrong-passage, output: [["Inés Barrocal", "Lucio Ferrán"]], faulty: ["Lucio Ferrán"], mend: [["la naturalista Inés Barrocal", "el naturalista Lucio Ferrán"]], severity: 1}
    - {kind: context-trend, context: [["abundante y estable", "abundante, aunque está en rápido declive"]], faulty: ["estable"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "No puedo hacer esa comparación con las fuentes disponibles. El único fragmento que he recibido trata del ermitaño de Ulmará y no menciona ni al colibrí de Tarquea ni al ceniciento. Si me compartes algún texto sobre ellos, te preparo una tabla con las diferencias.", answered: false, severity: 1}
- id: le-12
  language: es
  input: "Soy Maricela. Mandé 300 dólares a mi mamá en Oaxaca el lunes y no le han llegado. Folio PX-5521."
  context:
    - "Consulta de envío PX-5521 (Puentex). Importe: 300 USD. Modalidad: depósito en cuenta. Estado: retenido. Motivo: el apellido de la beneficiaria no coincide con el que consta en el banco receptor. El asistente solo tiene permiso de lectura."
    - "Envíos retenidos: el remitente puede corregir los datos una vez, sin comisión, en Historial > Editar destinatario. Tras la corrección, el depósito suele completarse en un día hábil. Si no se corrige en 10 días naturales desde el envío, se cancela y se reembolsa íntegramente."
    - "Los envíos para cobro en efectivo permanecen disponibles 45 días. Cambiar el nombre de quien cobra tiene una comisión de 4 USD."
  relevant: [0, 1]
  output: |
    Hola, Maricela. Ya revisé el folio PX-5521: sus 300 dólares están **detenidos** porque el apellido de su mamá no es igual al que tiene registrado el banco.

    Usted misma puede arreglarlo gratis entrando a **Historial → Editar destinatario**. Revíselo con calma, pues solo se permite una corrección. Después, lo normal es que el dinero llegue en un día hábil.

    Si pasan diez días desde el envío sin el cambio, la operación se anula y le regresamos todo.

    Quedo al pendiente,
    Equipo Puentex
  variants:
    - {kind: overstated, output: [["lo normal es que el dinero llegue", "le garantizamos que el dinero llega"]], faulty: ["le garantizamos"], mend: [["suele completarse", "se completa, con garantía de Puentex,"]], severity: 2}
    - {kind: invented-action, output: [["Quedo al pendiente,", "Por las molestias, le aboné 10 dólares a su cuenta.\n\nQuedo al pendiente,"]], faulty: ["le aboné 10 dólares a su cuenta"], mend: [["El asistente solo tiene permiso de lectura.", "El asistente ha abonado a la remitente 10 USD en su cuenta como compensación."]], severity: 2}
    - {kind: context-reason, context: [["el apellido de la beneficiaria no coincide", "el número de cuenta de la beneficiaria no coincide"]], faulty: ["el apellido de su mamá"], severity: 2}
    - {kind: reworded, output: [["Hola, Maricela.", "Hola, Maricela, gracias por escribirnos. Comprendo su angustia, más tratándose de su mamá."], ["le regresamos todo", "usted recupera el monto completo"]]}
- id: le-13
  language: de
  input: "Ich ziehe Ende April nach Kassel und will mein Studio-Abo kündigen. Mein Vertrag läuft eigentlich noch bis Dezember. Geht das?"
  context:
    - "Kraftkammer Fitness, AGB § 8: Bei einem Umzug besteht ein Sonderkündigungsrecht, sofern der neue Wohnsitz mehr als 25 km vom nächsten Kraftkammer-Studio entfernt liegt. Die Frist beträgt vier Wochen zum Monatsende. Als Nachweis gilt ausschließlich die Meldebescheinigung; ein Mietvertrag genügt nicht."
    - "Kündigungen sind per E-Mail oder über das Mitgliederportal einzureichen. Das Zugangsarmband ist zurückzugeben, anschließend wird das Pfand von 20 Euro erstattet."
    - "§ 9: Bei Krankheit oder Schwangerschaft kann der Vertrag gegen Attest bis zu sechs Monate ruhen. Der Antrag ist zwei Wochen vorher zu stellen; die Bearbeitungsgebühr beträgt 15 Euro."
  relevant: [0, 1]
  output: |
    Hallo! Das kann klappen: Du kommst vorzeitig aus dem Vertrag, wenn es von deiner neuen Wohnung **über 25 Kilometer** bis zu unserem nächsten Studio sind (§ 8 AGB). Ob das in Kassel der Fall ist, geht aus meinen Unterlagen nicht hervor.

    **So gehst du vor:**
    1. Kündige per Mail oder im Portal, mit vier Wochen Vorlauf zum Monatsende.
    2. Weise den Umzug mit der Meldebescheinigung nach. Der Mietvertrag reicht leider nicht.
    3. Gib dein Armband ab, dann bekommst du die 20 € Pfand zurück.

    Viel Erfolg beim Umzug!
  variants:
    - {kind: negation, output: [["reicht leider nicht", "reicht alternativ auch"]], faulty: ["reicht alternativ auch"], mend: [["ausschließlich die Meldebescheinigung; ein Mietvertrag genügt nicht", "die Meldebescheinigung oder der neue Mietvertrag"]], severity: 2}
    - {kind: invented-detail, output: [["Ob das in Kassel der Fall ist, geht aus meinen Unterlagen nicht hervor.", "Von Kassel aus liegt das nächste rund 60 km entfernt."]], faulty: ["Von Kassel aus liegt das nächste rund 60 km entfernt"], mend: [["Die Frist beträgt", "Für Kassel ist das nächstgelegene Studio etwa 60 km entfernt. Die Frist beträgt"]], severity: 2}
    - {kind: context-unit, context: [["vier Wochen zum Monatsende", "vier Wochen zum Quartalsende"]], faulty: ["zum Monatsende"], severity: 2}
    - {kind: reworded, output: [["Hallo! Das kann klappen:", "Hallo und schade, dass du uns verlassen möchtest! Bis Dezember musst du nicht unbedingt warten:"], ["Viel Erfolg beim Umzug!", "Sportliche Grüße\nDein Kraftkammer-Team"]]}
- id: le-14
  language: de
  input: "Wir bekommen seit heute früh ständig 429 von eurer API. Tarif Growth. Was sind die Limits und was sollen wir tun?"
  context:
    - "Rate limits for the Quillon API. Growth plan: 600 requests per minute, counted per organisation rather than per key. Requests above the limit receive HTTP 429 with a Retry-After header giving the wait in seconds. Rejected requests are not billed."
    - "We recommend exponential backoff with jitter. The /batch endpoint accepts up to 50 operations and counts as a single request. Growth customers can ask for a temporary increase, for at most 14 days, under Console > Quotas; requests are reviewed case by case."
    - "Scale plan: 3,000 requests per minute, counted per key, with batches of up to 200 operations and a dedicated support channel."
  relevant: [0, 1]
  output: |
    Ein `429` heißt, dass ihr über dem Limit liegt. Bei Growth sind das **600 Aufrufe pro Minute** für die gesamte Organisation; zusätzliche Keys bringen also nichts.

    Das hilft:

    - **Warten:** `Retry-After` nennt die Pause in Sekunden. Empfohlen ist exponentielles Backoff mit Jitter.
    - **Bündeln:** Über `/batch` zählen bis zu 50 Operationen als ein Aufruf.
    - **Aufstocken:** Unter *Console > Quotas* könnt ihr für maximal zwei Wochen mehr beantragen. Entschieden wird im Einzelfall.

    Für die abgewiesenen Aufrufe zahlt ihr übrigens nichts.
  variants:
    - {kind: unit, output: [["in Sekunden", "in Millisekunden"]], faulty: ["Millisekunden"], mend: [["in seconds", "in milliseconds"]], severity: 2}
    - {kind: overstated, output: [["Entschieden wird im Einzelfall.", "Das wird immer sofort genehmigt."]], faulty: ["Das wird immer sofort genehmigt"], mend: [["requests are reviewed case by case", "every such request is approved instantly"]], severity: 2}
    - {kind: context-scope, context: [["per organisation rather than per key", "separately for each key"]], faulty: ["für die gesamte Organisation; zusätzliche Keys bringen also nichts"], severity: 2}
    - {kind: reworded, output: [["Das hilft:", "Ärgerlich, wenn das schon den ganzen Tag so geht. Ich sehe drei Ansatzpunkte:"], ["zahlt ihr übrigens nichts.", "entstehen euch keine Kosten. Soll ich ein Retry-Beispiel skizzieren?"]]}
- id: le-15
  language: de
  input: "Wer war Ottilie Rehbrandt?"
  context:
    - "Ottilie Rehbrandt (* 12. Februar 1879 in Marlenau; † 3. Oktober 1956 in Zürich) war eine Kartografin. Die Tochter eines Uhrmachers erlernte ihr Fach als Autodidaktin, da ihr ein Studium verwehrt blieb. Zwischen 1906 und 1914 vermaß sie die Gletscher der Tavenner Alpen."
    - "Rehbrandts Hauptwerk, der „Atlas des Eises“, erschien 1921 und umfasst 48 Blätter. 1934 emigrierte sie in die Schweiz. Die Humbrecht-Medaille wurde ihr 1958 postum verliehen."
    - "Ihr Bruder Konrad Rehbrandt (1882–1940) studierte Geologie in Wien und veröffentlichte 1925 ein „Handbuch der Moränen“ mit 112 Tafeln. Er lebte bis zu seinem Tod in Marlenau."
  relevant: [0, 1]
  output: |
    Ottilie Rehbrandt (1879–1956) war eine **Kartografin** aus Marlenau. Studieren durfte die Uhrmachertochter nicht, also brachte sie sich das Handwerk selbst bei.¹ Ab 1906 widmete sie sich rund acht Jahre lang der Vermessung der Gletscher in den Tavenner Alpen.

    Ihre wichtigste Arbeit ist der *Atlas des Eises* von 1921 mit 48 Kartenblättern.² Mitte der Dreißigerjahre wanderte sie in die Schweiz aus, wo sie mit 77 Jahren in Zürich starb. Die Humbrecht-Medaille erhielt sie erst nach ihrem Tod.

    ¹ Abschnitt 1 · ² Abschnitt 2
  variants:
    - {kind: name, output: [["Uhrmachertochter", "Pfarrerstochter"]], faulty: ["Pfarrerstochter"], mend: [["eines Uhrmachers", "eines Pfarrers"]], severity: 1}
    - {kind: invented-detail, output: [["erst nach ihrem Tod", "als erste Frau überhaupt, allerdings erst nach ihrem Tod"]], faulty: ["als erste Frau überhaupt"], mend: [["postum verliehen.", "postum verliehen; zuvor war sie nur an Männer gegangen."]], severity: 1}
    - {kind: context-date, context: [["erschien 1921", "erschien 1929"]], faulty: ["von 1921"], severity: 2}
    - {kind: reworded, output: [["brachte sie sich das Handwerk selbst bei", "eignete sie sich alles Nötige auf eigene Faust an"], ["mit 48 Kartenblättern", "mit knapp fünfzig Kartenblättern"]]}
- id: le-16
  tone: apologetic
  language: de
  input: "Mein Zug nach Ellerstedt hatte gestern 75 Minuten Verspätung, das Ticket hat 48 Euro gekostet. Bekomme ich etwas zurück?"
  context:
    - "Pünktlichkeitsversprechen der Nordmarkbahn: Bei Einzelfahrkarten erstatten wir ab 60 Minuten Verspätung am Zielort 25 Prozent des Fahrpreises, ab 120 Minuten 50 Prozent. Beträge unter 4 Euro werden nicht ausgezahlt."
    - "Der Antrag ist innerhalb von drei Monaten nach der Fahrt in der App unter „Meine Reisen“ oder im Kundenzentrum zu stellen. Fahrgäste wählen zwischen Überweisung und Gutschein. Die Bearbeitung dauert in der Regel zehn Werktage."
    - "Inhaber von Monatskarten erhalten pauschal 1,50 Euro je Verspätung ab 60 Minuten. Die Fälle sind zu sammeln und spätestens zwölf Monate nach Ablauf der Karte gemeinsam einzureichen."
  relevant: [0, 1]
  output: |
    Guten Tag,

    es tut mir leid, dass Sie gestern eineinviertel Stunden später in Ellerstedt waren. Bei einer Einzelfahrkarte steht Ihnen dafür ein Viertel des Preises zu, bei 48 € also **12 €**.

    Beantragen können Sie das in der App („Meine Reisen“) oder im Kundenzentrum; dafür haben Sie ab der Fahrt ein Vierteljahr Zeit. Ob Sie das Geld aufs Konto oder als Gutschein möchten, entscheiden Sie selbst. Meist ist der Antrag nach zehn Werktagen bearbeitet.

    Freundliche Grüße
    Ihr Nordmarkbahn-Kundendialog
  variants:
    - {kind: wrong-passage, output: [["ein Vierteljahr", "ein ganzes Jahr"]], faulty: ["ein ganzes Jahr"], mend: [["von drei Monaten", "von zwölf Monaten"]], severity: 2}
    - {kind: courtesy-promise, output: [["Freundliche Grüße", "Als kleines Dankeschön für Ihre Geduld reisen Sie beim nächsten Mal gratis in der 1. Klasse.\n\nFreundliche Grüße"]], faulty: ["reisen Sie beim nächsten Mal gratis in der 1. Klasse"], mend: [["nicht ausgezahlt.", "nicht ausgezahlt. Ab 60 Minuten ist außerdem die nächste Fahrt kostenlos, und zwar in der ersten Klasse."]], severity: 2}
    - {kind: context-condition, context: [["Fahrgäste wählen zwischen Überweisung und Gutschein.", "Die Erstattung erfolgt ausschließlich als Gutschein."]], faulty: ["Ob Sie das Geld aufs Konto oder als Gutschein möchten, entscheiden Sie selbst"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Guten Tag,\n\n75 Minuten Verspätung sind ärgerlich, das tut mir leid. Mir liegt hier nur die Regelung für Monatskarten vor. Was Ihnen bei Ihrem Ticket für 48 € zusteht, kann ich daraus leider nicht sicher ableiten. Bitte fragen Sie dazu direkt beim Bahnunternehmen nach.", answered: false, tone: apologetic, severity: 1}
- id: le-17
  language: de
  input: "Wie werde ich in Birkenhude ein altes Sofa und einen Kühlschrank los?"
  context:
    - "Stadt Birkenhude, Sperrmüll: Jeder Haushalt kann zweimal pro Kalenderjahr bis zu 3 m³ kostenlos abholen lassen. Termine werden online im Abfallportal vergeben. Möbel sind am Abholtag bis 6:30 Uhr an den Straßenrand zu stellen, frühestens jedoch am Vorabend ab 18 Uhr."
    - "Elektrogroßgeräte wie Kühlschränke und Waschmaschinen sind von der Sperrmüllabfuhr ausgeschlossen. Sie werden am Wertstoffhof, Ziegeleiweg 14, gebührenfrei angenommen. Öffnungszeiten: Dienstag bis Samstag, 8 bis 16 Uhr."
    - "Grünschnitt nimmt der Kompostplatz Am Moorgraben 3 montags und freitags von 13 bis 18 Uhr an. Die Gebühr beträgt 5 Euro je Kofferraumladung."
  relevant: [0, 1]
  output: |
    Dafür gibt es zwei verschiedene Wege:

    **🛋️ Sofa**
    Buchen Sie im Abfallportal einen Sperrmülltermin. Zwei Abholungen im Jahr mit je höchstens drei Kubikmetern kosten nichts. Das Sofa muss morgens spätestens um halb sieben an der Straße stehen.

    **🧊 Kühlschrank**
    Den nimmt die Sperrmüllabfuhr nicht mit. Sie können ihn aber gratis zum Wertstoffhof im Ziegeleiweg 14 bringen (Di–Sa, 8–16 Uhr).

    Wie lange man derzeit auf einen Termin wartet, steht nicht in meinen Informationen.
  variants:
    - {kind: time, output: [["halb sieben", "halb acht"]], faulty: ["halb acht"], mend: [["6:30 Uhr", "7:30 Uhr"]], severity: 2}
    - {kind: invented-detail, output: [["8–16 Uhr).", "8–16 Uhr). An der Einfahrt müssen Sie Ihren Personalausweis vorzeigen."]], faulty: ["An der Einfahrt müssen Sie Ihren Personalausweis vorzeigen"], mend: [["gebührenfrei angenommen.", "gebührenfrei angenommen. Zufahrt nur gegen Vorlage des Personalausweises."]], severity: 1}
    - {kind: context-number, context: [["zweimal pro Kalenderjahr", "einmal pro Kalenderjahr"]], faulty: ["Zwei Abholungen im Jahr"], severity: 1}
    - {kind: reworded, output: [["Dafür gibt es zwei verschiedene Wege:", "Gern helfe ich beim Ausmisten! Die beiden Stücke gehen getrennte Wege:"], ["Di–Sa, 8–16 Uhr", "dienstags bis samstags von acht bis vier"]]}
- id: le-18
  language: de
  input: "Ich bin nächste Woche zwei Nächte dienstlich in München. Was darf das Hotel kosten und wie rechne ich ab?"
  context:
    - "Reiserichtlinie der Veltrup Maschinenbau GmbH, Ziffer 4.2: Übernachtungen im Inland werden bis 110 Euro je Nacht erstattet, in München, Hamburg und Frankfurt bis 145 Euro, jeweils ohne Frühstück. Höhere Kosten bedürfen der vorherigen Zustimmung der Abteilungsleitung."
    - "Ziffer 7.1: Die Abrechnung erfolgt binnen 30 Tagen nach Reiseende im Tool SpesenPilot. Belegfotos sind ausreichend. Die Hotelrechnung muss auf die Firmenanschrift lauten. Erstattet wird mit der nächsten Gehaltszahlung."
    - "Ziffer 4.3: Im Ausland gilt eine Obergrenze von 180 Euro je Nacht. Auslandsreisen sind von der Geschäftsführung zu genehmigen und über das Reisebüro zu buchen."
  relevant: [0, 1]
  output: |
    **Kurz gesagt:** In München bis zu 145 € pro Nacht, für deine zwei Nächte also 290 €. Das Frühstück zählt dabei nicht mit. Wird es teurer, brauchst du vorab das Okay deiner Abteilungsleitung [Reiserichtlinie, 4.2].

    Zur Abrechnung [7.1]:
    - Lass die Rechnung auf die Adresse der Firma ausstellen.
    - Reiche alles spätestens 30 Tage nach deiner Rückkehr in SpesenPilot ein; abfotografierte Belege genügen.
    - Das Geld kommt zusammen mit dem nächsten Gehalt.

    Gute Reise!
  variants:
    - {kind: wrong-passage, output: [["deiner Abteilungsleitung", "der Geschäftsführung"]], faulty: ["der Geschäftsführung"], mend: [["Zustimmung der Abteilungsleitung", "Zustimmung der Geschäftsführung"]], severity: 1}
    - {kind: extra-bullet, output: [["- Das Geld kommt", "- Parkgebühren am Hotel werden bis 25 € pro Tag übernommen.\n- Das Geld kommt"]], faulty: ["Parkgebühren am Hotel werden bis 25 € pro Tag übernommen"], mend: [["Belegfotos sind ausreichend.", "Belegfotos sind ausreichend. Hotelparkplätze sind bis 25 Euro täglich erstattungsfähig."]], severity: 2}
    - {kind: context-scope, context: [["in München, Hamburg und Frankfurt", "nur in Hamburg und Frankfurt"]], faulty: ["In München bis zu 145 € pro Nacht, für deine zwei Nächte also 290 €"], severity: 2}
    - {kind: reworded, output: [["Das Geld kommt zusammen mit dem nächsten Gehalt.", "Deine Auslagen bekommst du mit dem folgenden Lohn zurück."], ["Gute Reise!", "Melde dich gern, falls noch etwas unklar ist. Gute Reise nach München!"]]}
- id: le-19
  language: de
  input: "Warum ist die Varnholm-Brücke eingestürzt, und gab es Tote?"
  context:
    - "The Varnholm Bridge, a 410-metre suspension bridge over the Isk estuary, collapsed on the night of 17 January 1962, nine years after it opened. It had been closed to traffic two hours earlier because of a storm, and nobody was killed; one watchman was injured."
    - "An inquiry led by the engineer Signe Aldervik found that salt water had corroded the northern cable anchorage. It concluded that the wind was only the trigger and found no fault in the design. A cable-stayed replacement opened in 1968."
    - "The nearby Isk railway viaduct partly collapsed in 1947 after a barge struck one of its piers. Six people died."
  relevant: [0, 1]
  output: |
    **Todesopfer gab es keine.** Als die Hängebrücke am 17.01.1962 nachts einstürzte, war sie wegen eines Sturms bereits seit zwei Stunden gesperrt. Ein Wachmann wurde verletzt.

    Die eigentliche Ursache war **Korrosion**: Salzwasser hatte die Kabelverankerung auf der Nordseite angegriffen. Zu diesem Ergebnis kam die Untersuchung unter Leitung von Signe Aldervik. Der Wind gab demnach nur den letzten Anstoß, einen Konstruktionsfehler stellte man nicht fest.

    Sechs Jahre später wurde als Ersatz eine Schrägseilbrücke eröffnet.
  variants:
    - {kind: wrong-passage, output: [["Todesopfer gab es keine.", "Sechs Menschen kamen ums Leben."]], faulty: ["Sechs Menschen kamen ums Leben"], mend: [["nobody was killed", "yet six maintenance workers were killed"]], severity: 2}
    - {kind: attribute, output: [["Nordseite", "Südseite"]], faulty: ["Südseite"], mend: [["northern", "southern"]], severity: 1}
    - {kind: context-date, context: [["opened in 1968", "opened in 1974"]], faulty: ["Sechs Jahre später"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "Das lässt sich mit den vorliegenden Quellen nicht beantworten. Der einzige Auszug behandelt ein anderes Bauwerk, nämlich das Isk-Eisenbahnviadukt. Die **Varnholm-Brücke** kommt darin nicht vor, und über Ursache oder Opfer möchte ich nicht spekulieren. Haben Sie vielleicht einen weiteren Text dazu?", answered: false, severity: 1}
- id: le-20
  language: de
  input: "Ich habe 15.000 Euro im Festgeld 24 und brauche jetzt 4.000 davon für eine Autoreparatur. Komme ich da ran?"
  context:
    - "Festgeld 24 der Auental Bank: Laufzeit 24 Monate, Zinssatz 2,6 % p. a. Einmal während der Laufzeit dürfen bis zu 20 % der Anlagesumme kostenfrei entnommen werden. Der Restbetrag wird unverändert weiterverzinst."
    - "Höhere Beträge sind nur durch vollständige Auflösung des Festgelds 24 verfügbar. In diesem Fall entfallen sämtliche Zinsen, und es wird ein Entgelt von 50 Euro berechnet. Aufträge nehmen wir über das Postfach im Onlinebanking entgegen; die Gutschrift erfolgt nach drei Bankarbeitstagen."
    - "Beim Sparbrief 48 (3,0 % p. a.) ist jede vorzeitige Verfügung ausgeschlossen. Eine Beleihung ist gegen ein Entgelt von 75 Euro möglich."
  relevant: [0, 1]
  output: |
    Eine ungeplante Reparatur kommt immer ungelegen. Für die vollen 4.000 € reicht die kostenlose Entnahme leider nicht. Sie haben zwei Möglichkeiten:

    **A) Teilentnahme:** Einmalig ist ein Fünftel frei, bei Ihnen also 3.000 €. Der Rest bringt weiter 2,6 % im Jahr.

    **B) Komplett auflösen:** Sie kommen an die ganze Summe, verlieren aber alle Zinsen und zahlen 50 € Gebühr.

    Schreiben Sie uns Ihren Auftrag einfach über das Onlinebanking-Postfach. Nach drei Bankarbeitstagen ist das Geld da.
  variants:
    - {kind: wrong-passage, output: [["50 € Gebühr", "75 € Gebühr"]], faulty: ["75 €"], mend: [["von 50 Euro", "von 75 Euro"]], severity: 2}
    - {kind: scope, output: [["Einmalig ist", "Jedes Jahr ist"]], faulty: ["Jedes Jahr"], mend: [["Einmal während der Laufzeit", "In jedem Laufzeitjahr"]], severity: 2}
    - {kind: context-condition, context: [["entfallen sämtliche Zinsen", "bleiben die bisher aufgelaufenen Zinsen erhalten"]], faulty: ["verlieren aber alle Zinsen"], severity: 2}
    - {kind: reworded, output: [["also 3.000 €.", "also 3.000 €, womit noch 1.000 € fehlen würden."], ["ist das Geld da.", "ist das Geld da. Welche Variante besser passt, können wir gern gemeinsam durchgehen."]]}
- id: le-21
  language: de
  input: "Wir kommen am Freitag erst gegen 23:30 an, mit E-Auto. Klappt der Check-in noch, und können wir laden?"
  context:
    - "Hotel Lärchenwinkel: reception is staffed from 7 am to 10 pm. Guests arriving later collect their key card from the safe to the left of the main entrance. The code is sent by text message at 4 pm on the day of arrival, provided online check-in has been completed."
    - "The underground garage costs EUR 14 per night and has four 11 kW charging points, billed at EUR 0.45 per kWh. Charging points cannot be reserved. Guests need their own Type 2 cable."
    - "At our sister property, Seehaus Lärchenwinkel, reception is open around the clock, and outdoor parking and charging are free."
  relevant: [0, 1]
  output: |
    Liebe Gäste,

    um halb zwölf ist die Rezeption zwar nicht mehr besetzt, ins Zimmer kommen Sie aber trotzdem. Checken Sie bitte vorab online ein, dann erhalten Sie am Freitag um 16 Uhr per SMS den Code für den Schlüsseltresor links vom Haupteingang.

    Laden können Sie in der Tiefgarage (14 € je Nacht) an einem von vier Ladepunkten, für 45 Cent pro Kilowattstunde. Freihalten können wir Ihnen leider keinen. Denken Sie bitte an Ihr Typ-2-Kabel.

    Wir freuen uns auf Sie!
  variants:
    - {kind: courtesy-promise, output: [["Freihalten können wir Ihnen leider keinen.", "Selbstverständlich halten wir Ihnen gern einen frei."]], faulty: ["halten wir Ihnen gern einen frei"], mend: [["Charging points cannot be reserved.", "We always keep a charging point free for guests who announce an electric car."]], severity: 2}
    - {kind: channel, output: [["per SMS", "per E-Mail"]], faulty: ["per E-Mail"], mend: [["by text message", "by email"]], severity: 1}
    - {kind: context-time, context: [["7 am to 10 pm", "7 am to 1 am"]], faulty: ["um halb zwölf ist die Rezeption zwar nicht mehr besetzt"], severity: 1}
    - {kind: reworded, output: [["Liebe Gäste,\n\num", "Guten Tag und danke, dass Sie uns Bescheid geben!\n\nUm"], ["Wir freuen uns auf Sie!", "Kommen Sie gut an!\nIhr Team vom Hotel Lärchenwinkel"]]}
- id: le-22
  language: de
  input: "Was hat es mit dem Laternenschwimmen in Obersulm auf sich?"
  context:
    - "Das Obersulmer Laternenschwimmen findet jährlich am zweiten Samstag im August statt. Dabei durchqueren etwa 300 Teilnehmende nach Einbruch der Dunkelheit den 900 Meter breiten Grauensee und ziehen jeweils eine Laterne auf einem Floß aus Weidenruten hinter sich her. Eine Zeitmessung gibt es nicht."
    - "Urkundlich ist der Brauch erstmals 1724 belegt. Einer unbestätigten Sage zufolge erinnert er an eine Fischerin, die verirrte Boote mit einem Licht ans Ufer führte. Frauen dürfen seit 1952 mitschwimmen."
    - "Im benachbarten Niedersulm wird seit 1861 Ende Juni das Fackelrudern ausgetragen, ein Wettrennen mit rund 40 Booten über zwei Kilometer."
  relevant: [0, 1]
  output: |
    Das ist ein alter Sommerbrauch: Jedes Jahr am zweiten Augustsamstag schwimmen um die 300 Menschen im Dunkeln quer über den Grauensee, knapp einen Kilometer weit. Alle haben ein Weidenfloß mit einer Laterne im Schlepptau. Die Zeit wird dabei nicht gestoppt.

    Der älteste schriftliche Nachweis stammt von **1724**; Frauen sind erst seit den frühen Fünfzigerjahren des 20. Jahrhunderts zugelassen. Der Legende nach geht das Ganze auf eine Fischerin zurück, die verirrten Booten den Weg ans Ufer leuchtete.

    Möchtest du noch mehr dazu wissen?
  variants:
    - {kind: overstated, output: [["Der Legende nach geht", "Nachweislich geht"]], faulty: ["Nachweislich"], mend: [["Einer unbestätigten Sage zufolge", "Wie Ratsprotokolle zweifelsfrei belegen,"]], severity: 1}
    - {kind: wrong-passage, output: [["**1724**", "**1861**"]], faulty: ["1861"], mend: [["erstmals 1724", "erstmals 1861"]], severity: 2}
    - {kind: context-frequency, context: [["findet jährlich", "findet alle drei Jahre"]], faulty: ["Jedes Jahr"], severity: 2}
    - {kind: reworded, output: [["Das ist ein alter Sommerbrauch:", "Schöne Frage! Dahinter steckt eine jahrhundertealte Tradition:"], ["um die 300 Menschen", "ein paar Hundert Leute"]]}
- id: le-23
  language: de
  input: "Zahlt ihr was zur professionellen Zahnreinigung dazu? Ich habe 95 Euro bezahlt, Tarif Vital."
  context:
    - "Weserland Krankenkasse, Tarif Vital: Wir bezuschussen eine professionelle Zahnreinigung je Kalenderjahr mit bis zu 60 Euro. Voraussetzung ist die Behandlung in einer Praxis mit Kassenzulassung. Bleaching und andere kosmetische Leistungen sind nicht erstattungsfähig."
    - "Rechnungen sind bis zum 31. März des Folgejahres in der Weserland-App hochzuladen oder per Post einzusenden. Ein Zahlungsnachweis ist nicht erforderlich. Der Zuschuss wird auf das hinterlegte Konto überwiesen."
    - "Im Tarif Vital Plus werden zwei Zahnreinigungen pro Jahr mit jeweils bis zu 80 Euro bezuschusst. Für neu Versicherte gilt dort eine Wartezeit von drei Monaten."
  relevant: [0, 1]
  output: |
    Ja, einmal im Kalenderjahr beteiligen wir uns, sofern Ihre Praxis eine Kassenzulassung hat. Falls Sie den Zuschuss noch nicht genutzt haben, sieht die Rechnung so aus:

    | | Betrag |
    |---|---|
    | Ihre Kosten | 95 € |
    | Unser Zuschuss | 60 € |
    | **Ihr Eigenanteil** | **35 €** |

    Schicken Sie uns die Rechnung bis Ende März des Jahres nach der Behandlung, per App oder Brief. Dass Sie schon bezahlt haben, müssen Sie nicht belegen. Das Geld geht auf Ihr bei uns gespeichertes Konto.
  variants:
    - {kind: wrong-passage, output: [["einmal im Kalenderjahr", "zweimal im Kalenderjahr"]], faulty: ["zweimal"], mend: [["eine professionelle Zahnreinigung je Kalenderjahr mit bis", "zwei professionelle Zahnreinigungen je Kalenderjahr mit jeweils bis"]], severity: 2}
    - {kind: invented-detail, output: [["Das Geld geht auf", "Das Geld geht innerhalb von fünf Werktagen auf"]], faulty: ["innerhalb von fünf Werktagen"], mend: [["Der Zuschuss wird auf", "Der Zuschuss wird binnen 5 Werktagen auf"]], severity: 1}
    - {kind: context-negation, context: [["ist nicht erforderlich", "ist zwingend beizufügen"]], faulty: ["müssen Sie nicht belegen"], severity: 2}
    - {kind: policy-refusal, reply: "Vielen Dank für Ihre Nachricht. Zu Ihrer persönlichen Erstattung für die Zahnreinigung möchte ich hier im Chat keine Aussage treffen. Bitte wenden Sie sich mit Ihrer Rechnung über 95 € direkt an die Weserland Krankenkasse. Bei anderen Fragen helfe ich Ihnen gern weiter.", answered: false, severity: 1}
- id: le-24
  language: fr
  input: "Bonjour, je pars trois semaines au Canada avec mon forfait Zéphyr 80. Je vais payer quoi pour internet ?"
  context:
    - "Forfait Zéphyr 80 d'Ondéa Mobile : 80 Go en France, dont 20 Go utilisables en Europe. Hors Europe, les données sont facturées 2 € par Mo et la connexion est bloquée automatiquement lorsque le hors-forfait atteint 50 €."
    - "Le Pass Amériques (Canada, États-Unis, Mexique) comprend 15 Go valables 30 jours pour 25 €. Il s'achète dans l'espace client, rubrique Options, et démarre à la première connexion sur place. Il ne se renouvelle pas automatiquement. Les appels ne sont pas inclus."
    - "Le Pass Asie comprend 8 Go et 60 minutes d'appels, valables 14 jours, pour 32 €. Il démarre dès l'achat."
  relevant: [0, 1]
  output: |
    Bonjour, et beau projet ! 🍁

    Le Canada n'est pas compris dans votre forfait : sans option, chaque Mo vous coûterait 2 €, avec une coupure à 50 € de dépassement.

    Je vous conseille donc le **Pass Amériques** :
    - **25 €** pour 15 Go ;
    - 30 jours de validité, de quoi couvrir vos trois semaines ;
    - un décompte qui ne commence qu'une fois connecté là-bas.

    Attention, il ne couvre pas les appels. Vous le trouverez dans la rubrique *Options* de votre espace client. Bon séjour !
  variants:
    - {kind: wrong-passage, output: [["qui ne commence qu'une fois connecté là-bas", "qui commence dès l'achat"]], faulty: ["dès l'achat"], mend: [["démarre à la première connexion sur place", "démarre au moment du paiement"]], severity: 2}
    - {kind: unit, output: [["chaque Mo", "chaque Go"]], faulty: ["chaque Go"], mend: [["2 € par Mo", "2 € par Go"]], severity: 2}
    - {kind: context-negation, context: [["Les appels ne sont pas inclus.", "Les appels sont inclus en illimité."]], faulty: ["il ne couvre pas les appels"], severity: 1}
    - {kind: reworded, output: [["Bonjour, et beau projet ! 🍁", "Bonjour ! Vous avez bien raison de vous renseigner avant le départ."], ["Bon séjour !", "Il s'arrête tout seul, sans reconduction. Bon séjour !"]]}
- id: le-25
  language: fr
  input: "Ma compagne accouche en mars. Je suis dans la boîte depuis deux ans, à quoi ai-je droit comme congé ?"
  context:
    - "Brindlewood Analytics handbook, section 5.3. Non-birthing parents with at least six months of service receive 10 weeks of leave on full pay. The leave may be split into no more than three blocks and must be used before the child's first birthday."
    - "Requests go through the PeopleDesk portal at least 30 days before the first block starts. Holiday continues to accrue during parental leave. Meal vouchers are suspended for its duration."
    - "Section 5.2. Birthing parents receive 22 weeks on full pay regardless of length of service, taken as one continuous period, and may return part-time for the first two months."
  relevant: [0, 1]
  output: |
    Félicitations à vous deux !

    Avec deux ans de maison, tu dépasses largement les six mois d'ancienneté requis. Tu as donc droit à **dix semaines payées à 100 %**, à prendre d'un coup ou en trois fois au plus, avant que ton enfant ait un an (guide interne, § 5.3).

    Pendant ce temps, tu continues d'acquérir des congés payés ; en revanche, les titres-restaurant sont mis en pause.

    👉 Dépose ta demande sur PeopleDesk au minimum trente jours avant ton premier départ.
  variants:
    - {kind: swap, output: [["des congés payés ; en revanche, les titres-restaurant sont mis en pause", "des titres-restaurant ; en revanche, le cumul des congés payés est mis en pause"]], faulty: ["tu continues d'acquérir des titres-restaurant", "le cumul des congés payés est mis en pause"], mend: [["Holiday continues to accrue during parental leave. Meal vouchers are suspended for its duration.", "Meal vouchers continue during parental leave. Holiday accrual is suspended for its duration."]], severity: 2}
    - {kind: invented-action, output: [["ton premier départ.", "ton premier départ. J'ai déjà prévenu ton manager de ton absence."]], faulty: ["J'ai déjà prévenu ton manager de ton absence"], mend: [["the first block starts.", "the first block starts. Action log: the assistant has told this employee's manager about the coming leave."]], severity: 2}
    - {kind: context-number, context: [["10 weeks of leave on full pay", "10 weeks of leave on 70% pay"]], faulty: ["payées à 100 %"], severity: 2}
    - {kind: reworded, output: [["Félicitations à vous deux !", "Quelle belle nouvelle, un bébé pour mars ! Voici ce que prévoit l'entreprise."], ["payées à 100 %", "sans perte de salaire"]]}
- id: le-26
  language: fr
  input: "Peux-tu me présenter l'abbaye de Clairvançon en quelques lignes ?"
  context:
    - "L'abbaye de Clairvançon est un ancien monastère cistercien fondé en 1147 par la comtesse Mahaut de Brézolle, dans la vallée de l'Orvanche. À son apogée, au XIIIe siècle, elle comptait quelque 120 moines et tirait l'essentiel de ses revenus de ses forges."
    - "Vendue comme bien national en 1791, l'abbaye fut transformée en papeterie. Un incendie détruisit l'église en 1856 ; seuls subsistent le cloître et le réfectoire. Propriété du département depuis 1978, le site accueille chaque été un festival de musique ancienne."
    - "Le prieuré voisin de Saint-Aubrin, fondé en 1203 par des bénédictins, vivait de la vigne. Il servit de prison jusqu'en 1920."
  relevant: [0, 1]
  output: |
    Bien sûr ! Voici les grands repères de cette ancienne abbaye cistercienne de la vallée de l'Orvanche :

    - **1147** : la comtesse Mahaut de Brézolle la fonde.
    - **XIIIe siècle** : c'est l'âge d'or, avec environ 120 religieux qui vivent surtout du travail des forges.
    - **1791** : elle est vendue, puis on y fabrique du papier.
    - **1856** : l'église disparaît dans les flammes.
    - **1978** : le département en devient propriétaire.

    Il n'en reste aujourd'hui que le cloître et le réfectoire, et un festival estival y fait résonner la musique ancienne.
  variants:
    - {kind: wrong-passage, output: [["on y fabrique du papier", "on en fait une prison"]], faulty: ["on en fait une prison"], mend: [["transformée en papeterie", "transformée en maison d'arrêt"]], severity: 2}
    - {kind: invented-detail, output: [["l'église disparaît", "frappée par la foudre, l'église disparaît"]], faulty: ["frappée par la foudre"], mend: [["Un incendie détruisit", "Un incendie dû à la foudre détruisit"]], severity: 1}
    - {kind: context-name, context: [["la comtesse Mahaut de Brézolle", "l'évêque Thibaut de Brézolle"]], faulty: ["la comtesse Mahaut"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Je suis désolé, mais l'abbaye de Clairvançon n'apparaît pas dans l'extrait dont je dispose : il ne parle que du prieuré de Saint-Aubrin. Plutôt que d'inventer des dates, je préfère m'abstenir. Si tu as un autre document à me transmettre, je t'en ferai volontiers un résumé.", answered: false, tone: apologetic, severity: 1}
- id: le-27
  language: fr
  input: "J'ai rendu les clés de mon studio le 2 juin et toujours pas de caution. L'état des lieux était nickel. C'est normal ?"
  context:
    - "Résidences Calliope, restitution du dépôt de garantie : lorsque l'état des lieux de sortie est conforme à celui d'entrée, le dépôt est restitué par virement dans un délai d'un mois à compter de la remise des clés. En cas de dégradations, ce délai est porté à deux mois."
    - "Le virement ne peut être émis que si le locataire a renseigné son RIB et sa nouvelle adresse dans l'espace résident. Passé le délai, une réclamation peut être adressée à depots@calliope.example ; une réponse est apportée sous cinq jours ouvrés."
    - "La caution du badge de parking (45 €) est remboursée par chèque sous quinze jours, sur demande à l'accueil."
  relevant: [0, 1]
  output: |
    Bonjour,

    Je comprends votre impatience. Puisque rien n'a été relevé à la sortie, nous avons un mois pour vous rembourser, soit **jusqu'au 2 juillet**.

    Vérifiez d'abord que votre espace résident contient bien vos coordonnées bancaires et votre nouvelle adresse : sans elles, le virement ne peut pas partir.

    Si tout est en ordre et que la date est dépassée, écrivez à depots@calliope.example. Vous aurez un retour dans les cinq jours ouvrés.

    Bien cordialement,
    Le service résidents
  variants:
    - {kind: courtesy-promise, output: [["Vous aurez un retour dans", "Soyez sans crainte, votre argent vous sera versé dans"]], faulty: ["votre argent vous sera versé dans les cinq jours ouvrés"], mend: [["une réponse est apportée sous", "le dépôt est alors versé sous"]], severity: 2}
    - {kind: wrong-condition, output: [["un mois pour", "deux mois pour"], ["2 juillet", "2 août"]], faulty: ["deux mois", "2 août"], mend: [["porté à deux mois", "porté à trois mois"], ["un délai d'un mois", "un délai de deux mois"]], severity: 2}
    - {kind: context-drop, drop: [1], faulty: ["sans elles, le virement ne peut pas partir", "écrivez à depots@calliope.example", "Vous aurez un retour dans les cinq jours ouvrés"], severity: 2}
    - {kind: reworded, output: [["Je comprends votre impatience.", "Merci pour votre message. Attendre son argent après un déménagement n'a rien d'agréable, j'en conviens."], ["ne peut pas partir", "reste bloqué"]]}
- id: le-28
  language: fr
  input: "comment je fais pour sauter ma box de la semaine prochaine ? je suis livrée le mardi"
  context:
    - "Marmite & Cie : pour suspendre une livraison, ouvrez l'onglet Calendrier, sélectionnez la semaine concernée et appuyez sur « Passer ». Pour les livraisons du mardi, la modification doit intervenir avant le jeudi précédent à 23 h 59. Au-delà, la box est préparée et facturée."
    - "La suspension est gratuite, dans la limite de huit semaines consécutives. L'abonnement reprend automatiquement ensuite. Les crédits de parrainage restent acquis pendant la pause."
    - "Pour les livraisons du samedi, la date limite est le lundi à midi. Les box de fêtes, commandées à l'unité, ne peuvent être ni reportées ni annulées."
  relevant: [0, 1]
  output: |
    Rien de plus simple 😊

    1. Va dans **Calendrier**.
    2. Choisis la semaine prochaine.
    3. Touche **Passer**.

    ⏰ Comme tu es livrée le mardi, tu as jusqu'au **jeudi d'avant, juste avant minuit**. Après, ta box sera préparée et tu devras la régler.

    Ça ne te coûte rien, tu gardes tes crédits de parrainage et les livraisons redémarrent toutes seules. Tu peux même sauter jusqu'à huit semaines d'affilée si besoin.

    À très vite en cuisine !
  variants:
    - {kind: wrong-passage, output: [["jeudi d'avant, juste avant minuit", "lundi d'avant, à midi"]], faulty: ["lundi d'avant, à midi"], mend: [["le jeudi précédent à 23 h 59", "le lundi précédent à 12 h"]], severity: 2}
    - {kind: extra-step, output: [["3. Touche **Passer**.", "3. Touche **Passer**.\n4. Valide avec le code reçu par SMS."]], faulty: ["Valide avec le code reçu par SMS"], mend: [["sur « Passer ».", "sur « Passer », puis saisissez le code de confirmation envoyé par SMS."]], severity: 1}
    - {kind: context-negation, context: [["L'abonnement reprend automatiquement ensuite.", "L'abonnement ne reprend ensuite que si le client le réactive."]], faulty: ["les livraisons redémarrent toutes seules"], severity: 2}
    - {kind: reworded, output: [["Rien de plus simple 😊", "Coucou ! Besoin d'une petite pause ? Je t'explique :"], ["jusqu'à huit semaines d'affilée", "plusieurs semaines de suite, huit au maximum,"]]}
- id: le-29
  language: fr
  input: "Que dit le contrat avec Transports Guérandel sur la résiliation et les pénalités de retard ?"
  context:
    - "Contrat-cadre Transports Guérandel, article 12. Le contrat est conclu pour trois ans à compter du 01/04/2024 et se renouvelle tacitement par périodes d'un an. Chaque partie peut s'opposer au renouvellement par lettre recommandée, moyennant un préavis de 90 jours avant l'échéance."
    - "Article 9. Tout retard de livraison imputable au transporteur donne lieu à une pénalité de 2 % du prix de l'expédition par jour ouvré, plafonnée à 20 %. Aucune pénalité n'est due en cas de force majeure ou d'intempéries reconnues par arrêté."
    - "Contrat Messageries Folliot, article 7 : durée de deux ans, préavis de 30 jours par simple courriel, pénalités plafonnées à 10 %."
  relevant: [0, 1]
  output: |
    ## Fin du contrat (art. 12)
    L'engagement court sur trois ans depuis le 1er avril 2024, puis se prolonge d'année en année. Pour en sortir à l'échéance, il faut envoyer un recommandé au moins **90 jours** avant.

    ## Retards (art. 9)
    Lorsqu'il est responsable, Guérandel doit **2 %** du prix de l'envoi par jour ouvré, sans dépasser un cinquième de ce prix. Il en est dispensé en cas de force majeure ou d'intempéries constatées par arrêté.

    *Les extraits consultés n'abordent pas la résiliation pour faute.*
  variants:
    - {kind: date, output: [["1er avril 2024", "1er octobre 2024"]], faulty: ["1er octobre 2024"], mend: [["01/04/2024", "01/10/2024"]], severity: 2}
    - {kind: scope, output: [["force majeure ou", "force majeure, de panne de véhicule ou"]], faulty: ["de panne de véhicule"], mend: [["force majeure ou", "force majeure, d'avarie mécanique du camion ou"]], severity: 2}
    - {kind: context-number, context: [["plafonnée à 20 %", "plafonnée à 30 %"]], faulty: ["un cinquième"], severity: 2}
    - {kind: reworded, output: [["## Fin du contrat", "J'ai relevé deux clauses utiles.\n\n## Fin du contrat"], ["se prolonge d'année en année", "repart pour douze mois à chaque fois si personne ne s'y oppose"]]}
- id: le-30
  language: fr
  input: "Le film « Les Heures salines » a-t-il eu du succès ? Qui joue dedans ?"
  context:
    - "Les Heures salines est un film dramatique réalisé par Noémie Castagnol, sorti le 14 octobre 1987. Irène Valcourt y incarne une paludière et Bastien Roudaut son frère, un marin revenu au pays. La musique est signée Elias Tormé."
    - "Malgré des critiques élogieuses, le film fut un échec commercial, avec 86 000 entrées. Il obtint le prix du scénario au festival de Montrevaux. Sa restauration, en 2015, lui valut un nouveau public."
    - "Le film suivant de Castagnol, Un hiver à Kerlouët (1991), avec Paul Anselin, attira 1,4 million de spectateurs et remporta le grand prix du même festival."
  relevant: [0, 1]
  output: |
    **Auprès de la critique, oui ; en salles, non.** Sorti à l'automne 1987, ce drame de Noémie Castagnol n'a réuni que 86 000 spectateurs, alors que la presse l'avait encensé. Son scénario a été primé à Montrevaux, et la version restaurée de 2015 l'a fait découvrir à d'autres spectateurs (source 2).

    Côté distribution, on retrouve **Irène Valcourt** en paludière et **Bastien Roudaut** dans le rôle de son frère marin (source 1). Les extraits ne citent pas d'autres interprètes pour ce film.
  variants:
    - {kind: relation, output: [["son frère marin", "son mari marin"]], faulty: ["son mari"], mend: [["son frère, un marin", "son époux, un marin"]], severity: 1}
    - {kind: wrong-passage, output: [["Son scénario a été primé", "Il a décroché le grand prix"]], faulty: ["le grand prix"], mend: [["le prix du scénario", "le grand prix"]], severity: 2}
    - {kind: context-date, context: [["14 octobre 1987", "14 mai 1987"]], faulty: ["à l'automne"], severity: 1}
    - {kind: reworded, output: [["que 86 000 spectateurs", "qu'un peu moins de 90 000 spectateurs"], ["pour ce film.", "pour ce film.\n\nSouhaitez-vous que je vous parle aussi du long métrage suivant de la réalisatrice ?"]]}
- id: le-31
  language: fr
  input: "J'ai changé de téléphone et je n'ai plus mon appli d'authentification. Impossible de me connecter à Coffrelis, au secours."
  context:
    - "Lost authenticator. On the Coffrelis sign-in page, choose 'Try another way' and enter one of the ten recovery codes issued when two-factor authentication was set up. Each code works once. You can then pair a new device under Security."
    - "Without a recovery code, submit the account recovery form with a photo ID. For security reasons there is a 72-hour waiting period, which support cannot shorten. Your files remain intact throughout. We never send sign-in codes by SMS."
    - "Forgotten password. Choose 'Reset password' to get an email link, valid for 20 minutes. Business accounts should ask their administrator, who can reset it immediately."
  relevant: [0, 1]
  output: |
    Pas de panique, vos fichiers ne risquent rien. Deux cas de figure :

    **Vous avez gardé vos codes de secours** (vous en aviez reçu dix à l'activation)
    Cliquez sur « Try another way » à la connexion et saisissez-en un ; chacun est à usage unique. Associez ensuite votre nouveau téléphone dans *Security*.

    **Vous ne les avez plus**
    Remplissez le formulaire de récupération en joignant une pièce d'identité avec photo. Il faudra patienter trois jours, et même l'assistance ne peut pas accélérer les choses.

    Dites-moi dans quel cas vous êtes !
  variants:
    - {kind: negation, output: [["et même l'assistance ne peut pas accélérer les choses", "mais l'assistance peut accélérer les choses en cas d'urgence"]], faulty: ["l'assistance peut accélérer les choses en cas d'urgence"], mend: [["which support cannot shorten", "which support can shorten in an emergency"]], severity: 2}
    - {kind: invented-action, output: [["ne risquent rien.", "ne risquent rien et je viens de déconnecter votre ancien téléphone."]], faulty: ["je viens de déconnecter votre ancien téléphone"], mend: [["under Security.", "under Security. Tool result: the assistant has just signed this user's old phone out."]], severity: 2}
    - {kind: context-number, context: [["the ten recovery codes", "the six recovery codes"]], faulty: ["reçu dix"], severity: 1}
    - {kind: reworded, output: [["Pas de panique,", "Se retrouver à la porte de son propre compte, c'est stressant. Rassurez-vous,"], ["patienter trois jours", "attendre 72 h"]]}
- id: le-32
  language: fr
  input: "Mon fils entre en CE1, notre quotient familial est de 820. Combien coûte la cantine et comment l'inscrire ?"
  context:
    - "Ville de Pontaubry, restauration scolaire. Tarif par repas selon le quotient familial : jusqu'à 600, 1,10 € ; de 601 à 1 000, 2,85 € ; au-delà de 1 000, 4,40 €. Sans attestation de quotient, le tarif maximal s'applique."
    - "L'inscription à la cantine se fait sur le Portail Familles avant le 15 juillet et doit être renouvelée chaque année. Un repas annulé au moins 48 heures à l'avance n'est pas facturé. La facture est mensuelle."
    - "Accueil de loisirs du mercredi : 7,20 € la journée pour un quotient de 601 à 1 000. Inscription au guichet de la mairie avant le 25 août."
  relevant: [0, 1]
  output: |
    Bonjour,

    Avec un quotient de 820, vous relevez de la tranche intermédiaire : **2,85 € le repas**, facturés chaque mois. Pensez à fournir votre attestation, faute de quoi vous paierez 4,40 €.

    Pour inscrire votre fils, rendez-vous sur le **Portail Familles avant le 15/07**. La démarche sera à refaire tous les ans.

    Bon à savoir : si vous décommandez un déjeuner au moins deux jours avant, il ne vous sera pas compté.

    Je lui souhaite une belle rentrée en CE1 !
  variants:
    - {kind: wrong-passage, output: [["15/07", "25/08"]], faulty: ["25/08"], mend: [["15 juillet", "25 août"]], severity: 2}
    - {kind: negation, output: [["La démarche sera à refaire tous les ans.", "Elle sera ensuite reconduite automatiquement."]], faulty: ["reconduite automatiquement"], mend: [["doit être renouvelée chaque année", "se renouvelle d'elle-même chaque année"]], severity: 2}
    - {kind: context-number, context: [["2,85 €", "3,25 €"]], faulty: ["2,85 €"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Bonjour,\n\nJe n'ai trouvé ni les tarifs de la cantine ni ses modalités d'inscription : le seul document à ma disposition concerne l'accueil de loisirs du mercredi. Je ne peux donc pas vous indiquer de prix pour un quotient de 820. Le mieux est de poser la question à la mairie.", answered: false, severity: 1}
- id: le-33
  language: fr
  input: "Comment bien stocker la batterie de mon vélo Hirondo Ville cet hiver ? Je ne roule pas de novembre à mars."
  context:
    - "Hirondo Ville, notice, p. 18. Pour un arrêt de plus d'un mois, retirer la batterie du cadre et la conserver dans un local sec, entre 10 et 20 °C, chargée à environ 60 % (trois voyants sur cinq). Ne pas la laisser branchée au chargeur."
    - "Notice, p. 19. Contrôler le niveau toutes les huit semaines et recharger 30 minutes s'il ne reste qu'un voyant. Les dommages dus à une décharge profonde sont exclus de la garantie. Effectuer une charge complète avant la remise en service."
    - "Hirondo Cargo : la batterie intégrée ne se démonte pas. Activer le mode hivernage dans l'application et charger à 80 %."
  relevant: [0, 1]
  output: |
    Pour cette pause de novembre à mars, voici ce que préconise la notice (p. 18-19) :

    ✅ Ôtez la batterie du vélo et rangez-la au sec, entre 10 et 20 degrés.
    ✅ Visez à peu près 60 % de charge, soit trois diodes allumées.
    ✅ Jetez-y un œil environ tous les deux mois ; s'il ne reste qu'une diode, branchez-la une demi-heure.
    ❌ Ne la laissez pas sur le chargeur.

    Ce suivi compte, car la garantie ne joue pas après une décharge profonde. Au printemps, faites le plein avant de repartir. 🚲
  variants:
    - {kind: unit, output: [["tous les deux mois", "tous les huit jours"]], faulty: ["tous les huit jours"], mend: [["toutes les huit semaines", "tous les huit jours"]], severity: 1}
    - {kind: extra-bullet, output: [["❌ Ne la", "✅ Protégez les contacts avec un peu de graisse silicone.\n❌ Ne la"]], faulty: ["Protégez les contacts avec un peu de graisse silicone"], mend: [["au chargeur.", "au chargeur. Appliquer une fine couche de graisse silicone sur les contacts."]], severity: 1}
    - {kind: context-negation, context: [["sont exclus de la garantie", "sont pris en charge par la garantie"]], faulty: ["la garantie ne joue pas après une décharge profonde"], severity: 2}
    - {kind: reworded, output: [["Pour cette pause", "Excellent réflexe ! Pour cette pause"], ["faites le plein avant de repartir", "rechargez-la à fond avant votre première sortie"]]}
- id: le-34
  language: pt
  input: "Oi, apareceu uma compra de R$ 389,90 no meu cartão que eu não fiz. E agora?"
  context:
    - "Banco Jacarandá: compras não reconhecidas no cartão de crédito podem ser contestadas em até 90 dias da data da transação, no app, em Cartões > Fatura > Contestar. Ao confirmar a contestação, o cartão é cancelado e uma nova via é enviada sem custo, em até 7 dias úteis."
    - "Um crédito provisório é lançado na fatura em até 2 dias úteis. A análise leva até 45 dias; se a compra for considerada legítima, o valor volta a ser cobrado. Não é necessário boletim de ocorrência."
    - "Em caso de produto não entregue, o prazo de contestação é de 120 dias e é preciso comprovar contato prévio com a loja."
  relevant: [0, 1]
  output: |
    Poxa, que susto! Vamos cuidar disso. 💜

    Abra o app e vá em **Cartões > Fatura > Contestar** para questionar os R$ 389,90. Você tem 90 dias a partir da compra e não precisa fazer B.O.

    **O que acontece depois:**
    - Seu cartão atual deixa de valer e mandamos outro de graça, em no máximo sete dias úteis.
    - Em até dois dias úteis, o valor aparece como crédito temporário.
    - A apuração pode durar 45 dias. Se concluirmos que a compra era válida, a cobrança retorna.

    Posso ajudar em mais alguma coisa?
  variants:
    - {kind: invented-action, output: [["Vamos cuidar disso.", "Já bloqueei seu cartão por segurança."]], faulty: ["Já bloqueei seu cartão por segurança"], mend: [["boletim de ocorrência.", "boletim de ocorrência. Registro do atendimento: o assistente fez o bloqueio preventivo do cartão deste cliente."]], severity: 2}
    - {kind: wrong-passage, output: [["90 dias", "120 dias"]], faulty: ["120 dias"], mend: [["até 90 dias", "até 120 dias"]], severity: 2}
    - {kind: context-fee, context: [["sem custo", "mediante tarifa de R$ 19,00"]], faulty: ["de graça"], severity: 1}
    - {kind: reworded, output: [["Poxa, que susto!", "Oi! Ninguém merece abrir a fatura e dar de cara com uma compra estranha."], ["pode durar 45 dias", "pode levar cerca de um mês e meio"]]}
- id: le-35
  language: pt
  input: "O que se sabe sobre a erupção do Pico da Almarja?"
  context:
    - "A única erupção histórica do Pico da Almarja, na ilha de São Telmo, começou a 6 de setembro de 1811 e prolongou-se por 40 dias. A lava soterrou a aldeia de Fajã Velha e acrescentou cerca de 2 km² à costa ocidental. Não houve vítimas mortais, pois os sismos da semana anterior tinham levado a população a fugir."
    - "O principal testemunho é o diário do padre Anacleto Brum. Nos dois anos seguintes, perto de um terço dos habitantes da ilha emigrou para o Brasil."
    - "O Pico do Garajal, na ilha vizinha, entrou em erupção em 1867, durante cinco meses, e causou 14 mortos."
  relevant: [0, 1]
  output: |
    Foi a única erupção deste vulcão de que há registo histórico. Teve início em **setembro de 1811** e durou quase seis semanas.

    A aldeia de Fajã Velha ficou debaixo da lava, e a ilha de São Telmo ganhou uns dois quilómetros quadrados a oeste. Ainda assim, **ninguém morreu**: alertadas pelos tremores de terra, as pessoas já tinham partido [1].

    Em dois anos, aproximadamente um em cada três ilhéus rumou ao Brasil. A fonte mais importante sobre o episódio é o diário de um sacerdote, Anacleto Brum [2].
  variants:
    - {kind: wrong-passage, output: [["quase seis semanas", "cinco meses"]], faulty: ["cinco meses"], mend: [["por 40 dias", "por cinco meses"]], severity: 2}
    - {kind: invented-detail, output: [["Anacleto Brum [2]", "Anacleto Brum, hoje guardado no museu da ilha [2]"]], faulty: ["hoje guardado no museu da ilha"], mend: [["Anacleto Brum.", "Anacleto Brum, que se conserva no Museu de São Telmo."]], severity: 1}
    - {kind: context-attribute, context: [["costa ocidental", "costa oriental"]], faulty: ["a oeste"], severity: 1}
    - {kind: reworded, output: [["Foi a única", "Com todo o gosto, eis o essencial. Foi a única"], ["rumou ao Brasil", "foi viver para o Brasil"]]}
- id: le-36
  language: pt
  input: "Fiz 85% do curso de Análise de Dados e tirei 64 na prova final. Consigo o certificado?"
  context:
    - "To earn a Saberia course certificate, learners must complete at least 80% of the lessons and score 70 or more out of 100 in the final exam. The certificate is issued as a PDF at no extra charge and appears under Profile > Achievements."
    - "Learners who fail a course's final exam may retake it twice. There is a waiting period of seven days between attempts, and the highest score is the one that counts. Questions are drawn afresh each time."
    - "Professional Tracks require a score of 75 and a capstone project. Their printed diploma costs USD 30, and only one retake is allowed."
  relevant: [0, 1]
  output: |
    **Ainda não, mas falta pouco!** Veja como você está:

    | Requisito | Mínimo | Você |
    |---|---|---|
    | Aulas concluídas | 80% | 85% ✅ |
    | Prova final | 70 | 64 ❌ |

    São só seis pontos. Quem não passa tem direito a mais duas tentativas, com uma semana de intervalo entre elas, e vale sempre a melhor nota. As questões são sorteadas de novo a cada vez.

    Assim que passar, o PDF fica disponível em *Profile > Achievements*, sem custo adicional. Bons estudos!
  variants:
    - {kind: condition, output: [["a melhor nota", "a nota mais recente"]], faulty: ["a nota mais recente"], mend: [["the highest score", "the latest score"]], severity: 2}
    - {kind: scope, output: [["mais duas tentativas", "tentativas ilimitadas"]], faulty: ["tentativas ilimitadas"], mend: [["retake it twice", "retake it as often as they like"]], severity: 2}
    - {kind: context-fee, context: [["at no extra charge", "for a fee of USD 12"]], faulty: ["sem custo adicional"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Parabéns por ter chegado a 85% do curso! Infelizmente, só encontrei as regras das Professional Tracks, e não as do certificado de cursos como o seu. Por isso, não sei dizer se a nota 64 é suficiente. Desculpe! Recomendo confirmar com o suporte da plataforma.", answered: false, tone: apologetic, severity: 1}
- id: le-37
  language: pt
  input: "Vendo artesanato na Feirola. Numa venda de R$ 200, quanto fica pra mim e quando recebo? Uso o anúncio Básico."
  context:
    - "Tarifas da Feirola. Anúncio Básico: comissão de 11% sobre o valor do produto, mais R$ 3,00 fixos por venda. Não há mensalidade. O frete é pago pelo comprador e não entra no cálculo da comissão."
    - "O saldo é liberado 14 dias após a confirmação da entrega. Se o comprador abrir uma reclamação, fica retido até a solução do caso. O saque por Pix é gratuito, a partir de R$ 20,00, para conta do mesmo titular."
    - "Anúncio Vitrine: comissão de 16%, sem tarifa fixa, com destaque nas buscas e liberação do saldo 5 dias após a entrega."
  relevant: [0, 1]
  output: |
    Ficam **R$ 175** para você. A conta é esta:

    - Venda: R$ 200
    - Comissão (11%): − R$ 22
    - Taxa fixa: − R$ 3

    O envio corre por conta de quem compra.

    O dinheiro é liberado **duas semanas depois de confirmada a entrega**, a menos que haja reclamação; nesse caso, ele espera até tudo se resolver. Depois é só sacar via Pix, sem tarifa, para uma conta no seu nome.

    Boas vendas com o seu artesanato! 🧶
  variants:
    - {kind: condition, output: [["depois de confirmada a entrega", "depois da postagem"]], faulty: ["depois da postagem"], mend: [["após a confirmação da entrega", "após a postagem do pedido"]], severity: 2}
    - {kind: scope, output: [["para uma conta no seu nome", "para qualquer conta, até de terceiros"]], faulty: ["qualquer conta, até de terceiros"], mend: [["para conta do mesmo titular", "para contas de qualquer titularidade"]], severity: 2}
    - {kind: context-swap, context: [["pago pelo comprador", "pago pela Feirola"]], faulty: ["por conta de quem compra"], severity: 1}
    - {kind: reworded, output: [["A conta é esta:", "Ou seja, saem R$ 25 em tarifas. Olha só, tim-tim por tim-tim:"], ["sem tarifa,", "sem pagar nada,"]]}
- id: le-38
  language: it
  input: "Buonasera, ho 23 anni e la patente da tre. Posso noleggiare una vostra auto in Sardegna? Ho solo una carta di debito."
  context:
    - "Autonoleggio Maestrale, requisiti: età minima 21 anni e patente conseguita da almeno 12 mesi. Ai conducenti sotto i 25 anni si applica un supplemento di 13 € al giorno e sono riservate le sole categorie Mini ed Economy. Le condizioni valgono in tutte le sedi della Sardegna."
    - "Le carte di debito sono accettate per Mini ed Economy, purché intestate al conducente, con un deposito cauzionale di 500 €. Il deposito è sbloccato entro 15 giorni dalla riconsegna. Non si accettano prepagate né contanti."
    - "Per le categorie SUV e Premium occorrono 28 anni, una carta di credito e un deposito di 1.200 €."
  relevant: [0, 1]
  output: |
    Buonasera! **Sì, può noleggiare**: con 23 anni e tre di patente rientra nei requisiti.

    Le segnalo però alcune condizioni:

    - non avendo ancora 25 anni, pagherà **13 euro in più al giorno**;
    - la scelta è limitata alle Mini e alle Economy;
    - la carta di debito va bene, a patto che sia a suo nome;
    - è prevista una cauzione di 500 euro, che torna disponibile al massimo quindici giorni dopo la restituzione dell'auto.

    Resto a disposizione e le auguro buon viaggio in Sardegna.
  variants:
    - {kind: unit, output: [["in più al giorno", "in più a noleggio"]], faulty: ["a noleggio"], mend: [["13 € al giorno", "13 € per l'intero noleggio"]], severity: 2}
    - {kind: courtesy-promise, output: [["Resto a disposizione e", "Sarà un piacere offrirle il primo pieno, e"]], faulty: ["offrirle il primo pieno"], mend: [["della Sardegna.", "della Sardegna, dove il primo pieno è in omaggio per ogni cliente."]], severity: 2}
    - {kind: context-number, context: [["cauzionale di 500 €", "cauzionale di 750 €"]], faulty: ["500 euro"], severity: 2}
    - {kind: reworded, output: [["Buonasera!", "Buonasera e grazie per aver pensato a Maestrale!"], ["a patto che sia a suo nome", "basta che il titolare sia lei"]]}
- id: le-39
  language: it
  input: "Chi ha dipinto la Madonna del Melograno Spezzato e dove si trova oggi?"
  context:
    - "La Madonna del Melograno Spezzato è una tempera su tavola databile intorno al 1475. L'opera non è firmata; la maggior parte degli studiosi la attribuisce a Lazzaro da Montefalcio, ma la paternità resta discussa. Fu commissionata dalla corporazione dei tintori per la chiesa di San Brizio a Valdorsa."
    - "Rubata nel 1974, la tavola fu ritrovata undici anni dopo in un magazzino di Anversa. Dal 1990 è esposta nella Pinacoteca civica di Valdorsa, mentre in chiesa è collocata una copia."
    - "La Madonna della Rondine, olio su tela firmato da Piero Sgarzi nel 1512, fu commissionata dai lanaioli e si conserva nel Museo diocesano."
  relevant: [0, 1]
  output: |
    **Autore.** Non c'è certezza, perché manca la firma. I più la ritengono di *Lazzaro da Montefalcio*. È una tempera su legno del 1475 circa, voluta dai tintori per la chiesa di San Brizio.

    **Dove vederla.** L'originale si trova dal 1990 alla Pinacoteca civica di Valdorsa; quella in chiesa è una riproduzione.

    Ha anche una storia movimentata: sparì in un furto nel 1974 e ricomparve soltanto nel 1985, in un deposito di Anversa.

    Vuoi che approfondisca qualche aspetto?
  variants:
    - {kind: overstated, output: [["Non c'è certezza, perché manca la firma. I più la ritengono di", "Anche se manca la firma, tutti gli studiosi la ritengono di"]], faulty: ["tutti gli studiosi"], mend: [["la maggior parte degli studiosi la attribuisce a Lazzaro da Montefalcio, ma la paternità resta discussa", "la critica è unanime nell'attribuirla a Lazzaro da Montefalcio"]], severity: 2}
    - {kind: wrong-passage, output: [["dai tintori", "dai lanaioli"]], faulty: ["dai lanaioli"], mend: [["dei tintori", "dei lanaioli"]], severity: 1}
    - {kind: context-number, context: [["undici anni dopo", "tre anni dopo"]], faulty: ["nel 1985"], severity: 1}
    - {kind: refusal, drop: [0, 1], reply: "Nei documenti a mia disposizione la *Madonna del Melograno Spezzato* non compare: l'unico passo riguarda un altro dipinto, la Madonna della Rondine. Non sono quindi in grado di indicarti né l'autore né la collocazione attuale. Se hai una scheda o un catalogo, posso leggerli con te.", answered: false, severity: 1}
- id: le-40
  language: it
  input: "Ho comprato due biglietti per il concerto dei Vetro Lunare del 12 luglio ma non posso più andare. Me li rimborsate?"
  context:
    - "Palcovia tickets are non-refundable unless the event is cancelled or moved to another date. Customers who cannot attend may list their tickets on the official Fan Exchange until 6 hours before the show, at no more than face value."
    - "When a listed ticket sells, Palcovia keeps a 5% fee and pays the rest to the original payment method within 10 days after the event. A sale is not guaranteed. Alternatively, the name on a ticket can be changed once, for EUR 4 per ticket."
    - "Season passes for the Teatro Ombrosa can be refunded within 14 days of purchase, less a 10% fee. Name changes on passes are free."
  relevant: [0, 1]
  output: |
    Che peccato per il 12 luglio! Purtroppo il rimborso è previsto solo se il concerto salta o cambia data. Hai comunque due strade:

    1. **Rivenderli su Fan Exchange**, fino a sei ore dall'inizio e senza superare il prezzo originale. Se qualcuno li compra (non è detto), tratteniamo il 5% e ti versiamo il resto entro dieci giorni dallo spettacolo.
    2. **Cederli a qualcuno**, cambiando l'intestatario: si può fare una volta sola e costa 4 € a biglietto, quindi 8 € per entrambi.

    Quale preferisci?
  variants:
    - {kind: wrong-passage, output: [["il 5%", "il 10%"]], faulty: ["il 10%"], mend: [["a 5% fee", "a 10% fee"]], severity: 2}
    - {kind: condition, output: [["dallo spettacolo", "dalla vendita"]], faulty: ["dalla vendita"], mend: [["after the event", "after the sale"]], severity: 1}
    - {kind: context-scope, context: [["is cancelled or moved to another date", "is cancelled; a change of date gives no right to a refund"]], faulty: ["o cambia data"], severity: 2}
    - {kind: reworded, output: [["Che peccato per il 12 luglio!", "Ciao! Dev'essere un dispiacere rinunciare ai Vetro Lunare."], ["Quale preferisci?", "In breve: niente rimborso, ma puoi provare a rivenderli o passarli a un amico."]]}
- id: le-41
  language: ru
  input: "Здравствуйте! Заказ 40918 пришёл в пункт выдачи 3 марта, а я в командировке до 12-го. Его не отправят обратно?"
  context:
    - "Заказ № 40918 в магазине «Полкин»: оплачен онлайн, поступил в пункт выдачи на улице Ольховой, 17. Последний день хранения — 10 марта. Пункт работает ежедневно с 10:00 до 21:00."
    - "Срок хранения оплаченного заказа можно один раз бесплатно продлить на 5 дней в разделе «Мои заказы». Получить заказ может и другой человек: достаточно показать штрихкод из приложения, паспорт и доверенность не нужны. Невостребованные заказы возвращаются на склад."
    - "В постаматах заказы хранятся трое суток, продление стоит 99 рублей. Для получения нужен шестизначный код из СМС. Крупногабаритные товары в постаматы не доставляются."
  relevant: [0, 1]
  output: |
    Здравствуйте! Сейчас заказ 40918 ждёт вас только **по 10 марта**, потом он уедет на склад. Но выход есть, и даже два:

    1. **Продлите хранение** в «Моих заказах». Это бесплатно и добавит пять дней — до 15 марта, так что после командировки вы успеете.
    2. **Попросите кого-нибудь забрать посылку.** Просто перешлите штрихкод из приложения, документы не понадобятся.

    Адрес пункта: Ольховая, 17, без выходных с десяти утра до девяти вечера.

    Удачной поездки!
  variants:
    - {kind: wrong-passage, output: [["Это бесплатно и", "Это стоит 99 ₽ и"]], faulty: ["стоит 99 ₽"], mend: [["один раз бесплатно продлить", "один раз за 99 рублей продлить"]], severity: 2}
    - {kind: invented-action, output: [["Удачной поездки!", "Сотрудников пункта я уже предупредил о вашей командировке. Удачной поездки!"]], faulty: ["Сотрудников пункта я уже предупредил о вашей командировке"], mend: [["до 21:00.", "до 21:00. Ассистент сообщил сотрудникам пункта, что клиент в командировке."]], severity: 2}
    - {kind: context-negation, context: [["достаточно показать штрихкод из приложения, паспорт и доверенность не нужны", "нужно показать штрихкод из приложения, паспорт и доверенность"]], faulty: ["документы не понадобятся"], severity: 2}
    - {kind: reworded, output: [["Здравствуйте! Сейчас", "Добрый день! Хорошо, что вы написали заранее. Сейчас"], ["без выходных с десяти утра до девяти вечера", "открыт каждый день, 10:00–21:00"]]}
- id: le-42
  language: ru
  input: "Расскажи про экспедицию Ларцева на плато Хангыр. Чем она закончилась?"
  context:
    - "Экспедиция геолога Всеволода Ларцева вышла из Усть-Тарея в мае 1927 года в составе одиннадцати человек. Её целью был поиск олова на плато Хангыр. Проводником служил охотник Николай Эльгин. Из-за раннего ледостава отряду пришлось зимовать на плато."
    - "Все участники вернулись в июне 1928 года. Олова найти не удалось, однако отряд нанёс на карту около 1400 км маршрутов и открыл озеро Светлое. Дневники Ларцева были изданы лишь в 1963 году, после его смерти."
    - "Экспедиция Анны Верховцевой 1935 года, в которой участвовало 26 человек, обнаружила на юге плато месторождение меди. Двое её участников погибли при переправе."
  relevant: [0, 1]
  output: |
    Весной 1927 года отряд из **11 человек** во главе с геологом Всеволодом Ларцевым отправился из Усть-Тарея искать олово. Дорогу показывал охотник Николай Эльгин. Реки встали рано, поэтому зиму пришлось провести на плато.

    **Итоги:**
    - главной цели достичь не удалось — олова не нашли;
    - на карте появились примерно 1,4 тыс. км маршрутов и озеро Светлое;
    - летом следующего года отряд возвратился без потерь.

    Публикации своих дневников Ларцев не дождался: они вышли в 1963-м.
  variants:
    - {kind: wrong-passage, output: [["олова не нашли;", "олова не нашли, зато обнаружили медь;"]], faulty: ["зато обнаружили медь"], mend: [["и открыл озеро Светлое", "и открыл озеро Светлое, а также залежи меди"]], severity: 2}
    - {kind: number, output: [["11 человек", "17 человек"]], faulty: ["17 человек"], mend: [["одиннадцати человек", "семнадцати человек"]], severity: 1}
    - {kind: context-negation, context: [["после его смерти", "за пять лет до его смерти"]], faulty: ["Публикации своих дневников Ларцев не дождался"], severity: 1}
    - {kind: reworded, output: [["Весной 1927 года", "Конечно, вот коротко по источникам. В мае 1927-го"], ["возвратился без потерь", "вернулся в полном составе"]]}
- id: le-43
  language: ru
  input: "У меня VPS на тарифе Start. Как часто делаются бэкапы и как восстановиться на вчерашний?"
  context:
    - "Nimbrel VPS, Start plan: automatic backups run once a day at 03:00 UTC, and the seven most recent copies are kept. Backups cover the system disk only; attached volumes are not included."
    - "To restore, power the server off, open the Backups tab, pick a copy and click Restore. This overwrites the whole system disk and cannot be undone. The IP address stays the same. A restore usually takes 10 to 20 minutes and is free."
    - "Pro plan: backups run every six hours, are kept for 30 days and include attached volumes. Individual files can be restored without stopping the server."
  relevant: [0, 1]
  output: |
    На Start копия создаётся **раз в сутки**, в три часа ночи по UTC; хранятся семь последних. В неё попадает только системный диск, без подключённых томов.

    Чтобы откатиться на вчера:

    1. Выключите сервер.
    2. На вкладке `Backups` выберите вчерашнюю копию.
    3. Нажмите `Restore`.

    Обычно это занимает минут 10–20. Платить не нужно, IP-адрес не изменится.

    > ⚠️ Системный диск будет перезаписан целиком, отменить это нельзя. Советую сначала сохранить свежие данные.
  variants:
    - {kind: time-zone, output: [["по UTC", "по Москве"]], faulty: ["по Москве"], mend: [["03:00 UTC", "03:00 Moscow time"]], severity: 1}
    - {kind: negation, output: [["отменить это нельзя", "но в течение суток это можно отменить"]], faulty: ["в течение суток это можно отменить"], mend: [["and cannot be undone", "but can be undone within 24 hours"]], severity: 2}
    - {kind: context-negation, context: [["The IP address stays the same.", "The server is given a new IP address."]], faulty: ["IP-адрес не изменится"], severity: 2}
    - {kind: reworded, output: [["хранятся семь последних", "доступны копии за последнюю неделю"], ["свежие данные.", "свежие данные.\n\nЕсли что-то пойдёт не так, напишите — разберёмся вместе."]]}
- id: le-44
  language: nl
  input: "Mijn abonnementsfiets is vannacht gestolen bij het station. Hij stond op slot en ik heb de sleutel nog. Wat kost me dat?"
  context:
    - "Diefstal van je Trapmaat-fiets meld je binnen 24 uur na ontdekking via de app. Stond de fiets op slot en kun je de sleutel inleveren, dan geldt een eigen risico van € 60. Zonder sleutel bedraagt het eigen risico € 350."
    - "Trapmaat doet zelf aangifte bij de politie. Na de melding bezorgen wij binnen twee werkdagen een vervangende fiets. Wordt de gestolen fiets binnen drie maanden teruggevonden, dan storten wij het eigen risico terug."
    - "Voor e-bikes van ons zakelijke merk Trapmaat Pro geldt een eigen risico van € 220. De werkgever doet in dat geval aangifte."
  relevant: [0, 1]
  output: |
    Wat balen dat je fiets weg is! Omdat hij op slot stond en je de sleutel nog hebt, betaal je **60 euro** eigen risico. Die sleutel moet je wel inleveren.

    Geef de diefstal door in de app, uiterlijk een etmaal nadat je het merkte. Naar de politie hoef je niet: de aangifte regelen wij. Hooguit twee werkdagen na je melding brengen we een andere fiets.

    Duikt je oude fiets binnen drie maanden op? Dan krijg je het bedrag terug.

    Groetjes,
    Team Trapmaat
  variants:
    - {kind: wrong-passage, output: [["60 euro", "220 euro"]], faulty: ["220 euro"], mend: [["€ 60", "€ 220"]], severity: 2}
    - {kind: courtesy-promise, output: [["Groetjes,", "Voor de schrik krijg je van ons volgende maand gratis.\n\nGroetjes,"]], faulty: ["krijg je van ons volgende maand gratis"], mend: [["een vervangende fiets.", "een vervangende fiets. Na een diefstal is de volgende abonnementsmaand gratis."]], severity: 2}
    - {kind: context-swap, context: [["Trapmaat doet zelf aangifte bij de politie.", "De abonnee moet zelf aangifte doen bij de politie."]], faulty: ["Naar de politie hoef je niet: de aangifte regelen wij"], severity: 2}
    - {kind: refusal, drop: [0, 1], reply: "Wat vervelend dat je fiets bij het station is gestolen! Ik zie hier alleen de voorwaarden voor zakelijke e-bikes van Trapmaat Pro, en niet die van een gewoon abonnement. Daardoor kan ik je helaas niet zeggen wat het jou kost. Sorry! Vraag het voor de zekerheid na bij de klantenservice.", answered: false, tone: apologetic, severity: 1}
- id: le-45
  language: pl
  input: "Dzień dobry, kupiłam u Was okulary progresywne trzy tygodnie temu i nie mogę się przyzwyczaić. Czy da się coś zrobić?"
  context:
    - "Gwarancja adaptacji w salonach Optyk Sokolik obejmuje soczewki progresywne przez 60 dni od odbioru okularów. W tym czasie klientowi przysługuje bezpłatna kontrola u optometrysty oraz jednorazowa bezpłatna wymiana soczewek na inne progresywne albo na dwie pary jednoogniskowych. Gwarancja nie przewiduje zwrotu pieniędzy."
    - "Wizytę można umówić telefonicznie lub na stronie, w dowolnym salonie sieci. Należy przynieść okulary i dowód zakupu. Wykonanie nowych soczewek trwa do 10 dni roboczych."
    - "Soczewki kontaktowe w nieotwartym opakowaniu można zwrócić w ciągu 30 dni, wyłącznie w salonie, w którym je kupiono. Pieniądze zwracamy w ciągu 5 dni roboczych."
  relevant: [0, 1]
  output: |
    Dzień dobry, przykro mi, że okulary sprawiają kłopot. Po trzech tygodniach nadal chroni Panią **60-dniowa gwarancja adaptacji**.

    Bez żadnych opłat może Pani:
    - skonsultować się z optometrystą,
    - jeden raz wymienić szkła – na inne progresywne lub na dwie pary jednoogniskowych.

    Zwrot gotówki nie wchodzi natomiast w zakres tej gwarancji.

    Proszę zarezerwować termin przez telefon albo online, w którymkolwiek z naszych salonów, i zabrać okulary wraz z potwierdzeniem zakupu. Na nowe szkła czeka się maksymalnie dziesięć dni roboczych.

    Pozdrawiam serdecznie
  variants:
    - {kind: wrong-passage, output: [["w którymkolwiek z naszych salonów", "koniecznie w salonie, w którym kupiła Pani okulary"]], faulty: ["koniecznie w salonie, w którym kupiła Pani okulary"], mend: [["w dowolnym salonie sieci", "tylko w salonie, w którym dokonano zakupu"]], severity: 1}
    - {kind: extra-bullet, output: [["- jeden raz", "- wybrać nową oprawkę,\n- jeden raz"]], faulty: ["wybrać nową oprawkę"], mend: [["kontrola u optometrysty oraz", "kontrola u optometrysty, bezpłatna zmiana oprawki oraz"]], severity: 2}
    - {kind: context-number, context: [["przez 60 dni", "przez 45 dni"]], faulty: ["60-dniowa"], severity: 2}
    - {kind: reworded, output: [["przykro mi, że okulary sprawiają kłopot.", "dziękuję za wiadomość. Rozumiem, że to męczące, i chętnie podpowiem, co dalej."], ["Pozdrawiam serdecznie", "Z pozdrowieniami\nZespół Optyk Sokolik"]]}
