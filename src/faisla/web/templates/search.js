const form = document.getElementById("search");
form.querySelector("fieldset").onchange = () => form.q.value && form.requestSubmit();
