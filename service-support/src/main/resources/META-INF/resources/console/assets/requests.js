// What a request must carry, so that the service takes it as this page's own.

export const csrfToken = () => document.querySelector("[name=csrf-token]").content;

// With these, an ended session is answered with HX-Redirect: to the sign-in, and then back here.
export const pageHeaders = () => ({ "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRF-Token": csrfToken() });
