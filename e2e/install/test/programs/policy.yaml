tools:
  get_weather:
    args: { type: object, required: [city] }
