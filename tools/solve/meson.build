solve = executable(
    'solve',
    files('driver.c', 'gunner.c', 'main.c', 'plan.c', 'rider.c', 'search.c'),
    c_args: strict_args,
    dependencies: core,
)
