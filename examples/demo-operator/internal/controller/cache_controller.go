package controller

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	demov1 "example.com/demo-operator/api/v1"
)

// CacheReconciler keeps one Deployment running for each Cache.
type CacheReconciler struct {
	client.Client
}

// +kubebuilder:rbac:groups=demo.example.com,resources=caches,verbs=get;list;watch
// +kubebuilder:rbac:groups=demo.example.com,resources=caches/finalizers;caches/status,verbs=update
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=create;get;list;update;watch
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get;list

func (r *CacheReconciler) SetupWithManager(mgr ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(mgr).
		For(&demov1.Cache{}).
		Owns(&appsv1.Deployment{}).
		Complete(r)
}

func (r *CacheReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	cache := &demov1.Cache{}
	if err := r.Get(ctx, req.NamespacedName, cache); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}

	password := &corev1.Secret{}
	key := client.ObjectKey{Namespace: cache.Namespace, Name: cache.Spec.PasswordSecret}
	if err := r.Get(ctx, key, password); err != nil {
		return ctrl.Result{}, err
	}
	if err := r.allowPeerDiscovery(ctx, cache); err != nil {
		return ctrl.Result{}, err
	}

	deployment := &appsv1.Deployment{ObjectMeta: metaFor(cache)}
	_, err := controllerutil.CreateOrUpdate(ctx, r.Client, deployment, func() error {
		deployment.Spec = deploymentSpec(cache, password.ResourceVersion)
		return controllerutil.SetControllerReference(cache, deployment, r.Scheme())
	})
	if err != nil {
		return ctrl.Result{}, err
	}

	cache.Status.ReadyReplicas = deployment.Status.ReadyReplicas
	return ctrl.Result{}, r.Status().Update(ctx, cache)
}

func metaFor(cache *demov1.Cache) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: cache.Namespace, Name: cache.Name}
}

// deploymentSpec records the password's version, so that the pods restart when it changes.
func deploymentSpec(cache *demov1.Cache, passwordVersion string) appsv1.DeploymentSpec {
	labels := map[string]string{"demo.example.com/cache": cache.Name}
	password := corev1.SecretEnvSource{
		LocalObjectReference: corev1.LocalObjectReference{Name: cache.Spec.PasswordSecret},
	}
	return appsv1.DeploymentSpec{
		Replicas: &cache.Spec.Replicas,
		Selector: &metav1.LabelSelector{MatchLabels: labels},
		Template: corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{
				Labels:      labels,
				Annotations: map[string]string{"demo.example.com/password-version": passwordVersion},
			},
			Spec: corev1.PodSpec{
				ServiceAccountName: cache.Name,
				Containers: []corev1.Container{{
					Name:    "cache",
					Image:   "example.com/demo-cache:1.0.0",
					EnvFrom: []corev1.EnvFromSource{{SecretRef: &password}},
				}},
			},
		},
	}
}
